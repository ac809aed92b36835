<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="eddies" tilewidth="16" tileheight="16" tilecount="32" columns="16">
 <image source="eddies.png" width="256" height="32" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="e 2" />
  </properties>
  <animation>
   <frame tileid="0" duration="62" />
   <frame tileid="1" duration="62" />
   <frame tileid="2" duration="62" />
   <frame tileid="3" duration="62" />
   <frame tileid="4" duration="62" />
   <frame tileid="5" duration="62" />
   <frame tileid="6" duration="62" />
   <frame tileid="7" duration="62" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="s 2" />
  </properties>
  <animation>
   <frame tileid="8" duration="62" />
   <frame tileid="9" duration="62" />
   <frame tileid="10" duration="62" />
   <frame tileid="11" duration="62" />
   <frame tileid="12" duration="62" />
   <frame tileid="13" duration="62" />
   <frame tileid="14" duration="62" />
   <frame tileid="15" duration="62" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="w 2" />
  </properties>
  <animation>
   <frame tileid="16" duration="62" />
   <frame tileid="17" duration="62" />
   <frame tileid="18" duration="62" />
   <frame tileid="19" duration="62" />
   <frame tileid="20" duration="62" />
   <frame tileid="21" duration="62" />
   <frame tileid="22" duration="62" />
   <frame tileid="23" duration="62" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="n 2" />
  </properties>
  <animation>
   <frame tileid="24" duration="62" />
   <frame tileid="25" duration="62" />
   <frame tileid="26" duration="62" />
   <frame tileid="27" duration="62" />
   <frame tileid="28" duration="62" />
   <frame tileid="29" duration="62" />
   <frame tileid="30" duration="62" />
   <frame tileid="31" duration="62" />
  </animation>
 </tile>
 <wangsets />
</tileset>
