<?xml version="1.0"?>
<!DOCTYPE quest PUBLIC
"-//org.lightless//HeroScribe Quest 1.4//EN"
"http://lightless.org/files/xml/quest-1.4.dtd">

<quest name="The Miller's Crypt" region="Europe" version="1.0" width="1" height="1">
  <board>
    <dark left="1" top="5" width="1" height="1"/>
    <dark left="1" top="6" width="1" height="1"/>
    <object id="Stairway" left="2.0" top="2.0" rotation="downward" zorder="-5.0"/>
    <object id="Door" left="5.0" top="3.0" rotation="rightward"/>
    <object id="Door" left="7" top="1"/>
    <object id="SecretDoor" left="7" top="4" rotation="upward"/>
    <object id="DoubleBlockedSquare" left="9" top="1"/>
    <object id="Tomb" left="6" top="7"/>
    <object id="TreasureChestTrap" left="9" top="9"/>
    <object id="PitTrap" left="4" top="1"/>
    <object id="Fimir" left="8" top="3"/>
    <object id="Mummy" left="8" top="7"/>
    <object id="LetterA" left="7.25" top="3"/>
    <object id="LetterB" left="9" top="8"/>
  </board>
  <speech>The miller is dead,
    but the wheel still turns.

    Find out why at the café.</speech>
  <note>A: Flour hangs in the air.</note>
  <note>B  The miller sits up.

    The chest contains 75 gold coins and a Heroic Brew.</note>
  <note>Wandering Monster: Zombie</note>
</quest>
