// The one script that any browser can run. It starts the page, or says why it cannot.

(function () {
  const able = "HTMLDialogElement" in self && "hasOwn" in Object && "at" in Array.prototype;
  const title = document.getElementById("title");
  const words = document.getElementById("words");
  if (able) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = "/main.js";
    document.head.appendChild(script);
  } else if (title && words) {
    title.textContent = "This browser is too old";
    words.textContent = "Family Table needs iOS 15.4, Chrome 93 or Firefox 98, or later, so" +
      " update it, borrow a phone, or hold your cards on the laptop.";
  }
})();
