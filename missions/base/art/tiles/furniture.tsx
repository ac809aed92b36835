<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="furniture" tilewidth="72" tileheight="54" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="40" height="30" source="furniture/tea_table.png" />
 </tile>
 <tile id="1">
  <image width="56" height="30" source="furniture/dinner_table.png" />
 </tile>
 <tile id="2">
  <image width="40" height="30" source="furniture/bare_table.png" />
 </tile>
 <tile id="3">
  <image width="40" height="30" source="furniture/desk.png" />
 </tile>
 <tile id="4">
  <image width="56" height="30" source="furniture/kitchen_table.png" />
 </tile>
 <tile id="5">
  <image width="56" height="30" source="furniture/altar.png" />
 </tile>
 <tile id="6">
  <image width="44" height="36" source="furniture/round_table.png" />
 </tile>
 <tile id="7">
  <image width="72" height="30" source="furniture/counter.png" />
 </tile>
 <tile id="8">
  <image width="40" height="30" source="furniture/short_counter.png" />
 </tile>
 <tile id="9">
  <image width="38" height="44" source="furniture/jar_shelves.png" />
 </tile>
 <tile id="10">
  <image width="38" height="44" source="furniture/bookshelves.png" />
 </tile>
 <tile id="11">
  <image width="38" height="44" source="furniture/drawers.png" />
 </tile>
 <tile id="12">
  <image width="20" height="22" source="furniture/wine_jar.png" />
 </tile>
 <tile id="13">
  <image width="20" height="22" source="furniture/water_jar.png" />
 </tile>
 <tile id="14">
  <image width="20" height="24" source="furniture/barrel.png" />
 </tile>
 <tile id="15">
  <image width="22" height="24" source="furniture/crate.png" />
 </tile>
 <tile id="16">
  <image width="18" height="17" source="furniture/sack.png" />
 </tile>
 <tile id="17">
  <image width="16" height="14" source="furniture/stool.png" />
 </tile>
 <tile id="18">
  <image width="14" height="20" source="furniture/vase.png" />
 </tile>
 <tile id="19">
  <image width="20" height="21" source="furniture/bonsai.png" />
 </tile>
 <tile id="20">
  <image width="54" height="38" source="furniture/screen.png" />
 </tile>
 <tile id="21">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="56" height="48" source="furniture/stove.png" />
  <animation>
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="56" height="48" source="furniture/stove_frame1.png" />
 </tile>
 <tile id="23">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="56" height="48" source="furniture/stove_frame2.png" />
 </tile>
 <tile id="24">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="56" height="48" source="furniture/stove_frame3.png" />
 </tile>
 <tile id="25">
  <image width="38" height="54" source="furniture/bed.png" />
 </tile>
 <tile id="26">
  <image width="20" height="52" source="furniture/pillar.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="18" height="34" source="furniture/lamp.png" />
  <animation>
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="18" height="34" source="furniture/lamp_frame1.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="30" height="44" source="furniture/lantern_post.png" />
  <animation>
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
  </animation>
 </tile>
 <tile id="30">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="30" height="44" source="furniture/lantern_post_frame1.png" />
 </tile>
</tileset>
