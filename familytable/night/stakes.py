"""What a coin is worth tonight, and who keeps it. Money is always whole cents."""

from typing import Literal

from msgspec import Struct

from familytable.night.coins import CENTS, Coin

Terms = Literal["fun", "keeps", "treat"]
PLURALS: dict[Coin, str] = {coin: "pennies" if coin == "penny" else f"{coin}s" for coin in CENTS}
COIN_TITLES = {coin: plural.title() for coin, plural in PLURALS.items()}
TERMS_TITLES: dict[Terms, str] = {"fun": "For fun", "keeps": "For keeps", "treat": "A treat"}


class Stakes(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    coin: Coin = "chip"
    terms: Terms = "fun"
    host: str = ""  # Whose treat it is.

    def __str__(self) -> str:
        terms = f"{self.host}'s treat" if self.terms == "treat" else f"for {self.terms}"
        return f"{PLURALS[self.coin]}, {terms}"

    @property
    def cents(self) -> int:
        """What one coin is worth outside the game."""
        return 0 if self.terms == "fun" else CENTS[self.coin]

    @property
    def kind(self) -> "Stakes":
        """Whoever was treating."""
        return Stakes(self.coin, self.terms)

    @property
    def allows_computers(self) -> bool:
        """Whether a computer player may have a seat of its own. It has no money to lose."""
        return self.terms == "fun"

    def coins(self, count: int) -> str:
        """Such as "3 nickels"."""
        return f"{count:,} {self.coin if count == 1 else PLURALS[self.coin]}"

    def amount(self, count: int) -> str:
        """Coins, and their value when the money is real: "3 nickels ($0.15)"."""
        value = f" ({money(count * self.cents)})" if self.cents else ""
        return self.coins(count) + value

    def held(self, count: int) -> str:
        """A stack, which may be a debt: "owes 3 nickels ($0.15)". On a treat nobody owes."""
        if self.terms == "treat":
            return self.amount(max(0, count))
        return f"owes {self.amount(-count)}" if count < 0 else self.amount(count)

    def up_or_down(self, count: int) -> str:
        return up_or_down(count * (self.cents or 1), bool(self.cents))


def money(cents: int) -> str:
    dollars, rest = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}${dollars:,}.{rest:02}"


def signed(amount: int, cents: bool = False) -> str:
    """Such as "+12" or "−$0.35"."""
    sign = "+" if amount > 0 else "−" if amount else ""
    return sign + _size(amount, cents)


def up_or_down(amount: int, cents: bool) -> str:
    return f"{'up' if amount > 0 else 'down'} {_size(amount, cents)}" if amount else "even"


def _size(amount: int, cents: bool) -> str:
    return money(abs(amount)) if cents else f"{abs(amount):,}"
