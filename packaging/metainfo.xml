<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{id}</id>
  <!-- AppStream requires this. It covers this file alone. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Family Table</name>
  <summary>Card games for a family round one laptop</summary>
  <description>
    <p>
      Play Grandma's Game, Tripoley, Hearts, Euchre, Go Fish and more, for coins or for points. The
      table deals, pays and keeps the books. It saves every step, so you can close the lid and carry
      on tomorrow. It needs no internet, and uses the house network only when cards are held on phones.
    </p>
  </description>
  <launchable type="desktop-id">familytable.desktop</launchable>
  <provides>
    <binary>familytable</binary>
  </provides>
  <content_rating type="oars-1.1">
    <content_attribute id="money-gambling">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{day}"/>
  </releases>
</component>
