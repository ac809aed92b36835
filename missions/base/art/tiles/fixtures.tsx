<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="fixtures" tilewidth="104" tileheight="56" tilecount="51" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="16" height="18" source="fixtures/fence.png" />
 </tile>
 <tile id="1">
  <image width="11" height="17" source="fixtures/post.png" />
 </tile>
 <tile id="2">
  <image width="38" height="28" source="fixtures/woodpile.png" />
 </tile>
 <tile id="3">
  <image width="68" height="34" source="fixtures/boat.png" />
  <animation>
   <frame tileid="3" duration="200" />
   <frame tileid="4" duration="200" />
   <frame tileid="5" duration="200" />
   <frame tileid="6" duration="200" />
  </animation>
 </tile>
 <tile id="4">
  <image width="68" height="34" source="fixtures/boat_frame1.png" />
 </tile>
 <tile id="5">
  <image width="68" height="34" source="fixtures/boat_frame2.png" />
 </tile>
 <tile id="6">
  <image width="68" height="34" source="fixtures/boat_frame3.png" />
 </tile>
 <tile id="7">
  <image width="38" height="34" source="fixtures/haystack.png" />
 </tile>
 <tile id="8">
  <image width="68" height="38" source="fixtures/laundry.png" />
  <animation>
   <frame tileid="8" duration="200" />
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
  </animation>
 </tile>
 <tile id="9">
  <image width="68" height="38" source="fixtures/laundry_frame1.png" />
 </tile>
 <tile id="10">
  <image width="68" height="38" source="fixtures/laundry_frame2.png" />
 </tile>
 <tile id="11">
  <image width="68" height="38" source="fixtures/laundry_frame3.png" />
 </tile>
 <tile id="12">
  <image width="32" height="56" source="fixtures/banner.png" />
  <animation>
   <frame tileid="12" duration="200" />
   <frame tileid="13" duration="200" />
   <frame tileid="14" duration="200" />
   <frame tileid="15" duration="200" />
  </animation>
 </tile>
 <tile id="13">
  <image width="32" height="56" source="fixtures/banner_frame1.png" />
 </tile>
 <tile id="14">
  <image width="32" height="56" source="fixtures/banner_frame2.png" />
 </tile>
 <tile id="15">
  <image width="32" height="56" source="fixtures/banner_frame3.png" />
 </tile>
 <tile id="16">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="20" height="26" source="fixtures/stone_lantern.png" />
  <animation>
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
  </animation>
 </tile>
 <tile id="17">
  <properties>
   <property name="light" type="float" value="4" />
  </properties>
  <image width="20" height="26" source="fixtures/stone_lantern_frame1.png" />
 </tile>
 <tile id="18">
  <image width="17" height="19" source="fixtures/grave.png" />
 </tile>
 <tile id="19">
  <image width="20" height="22" source="fixtures/statue.png" />
 </tile>
 <tile id="20">
  <image width="20" height="15" source="fixtures/anvil.png" />
 </tile>
 <tile id="21">
  <image width="26" height="42" source="fixtures/stele.png" />
 </tile>
 <tile id="22">
  <image width="104" height="52" source="fixtures/garland.png" />
  <animation>
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="25" duration="200" />
  </animation>
 </tile>
 <tile id="23">
  <image width="104" height="52" source="fixtures/garland_frame1.png" />
 </tile>
 <tile id="24">
  <image width="104" height="52" source="fixtures/garland_frame2.png" />
 </tile>
 <tile id="25">
  <image width="104" height="52" source="fixtures/garland_frame3.png" />
 </tile>
 <tile id="26">
  <image width="14" height="16" source="fixtures/heron.png" />
 </tile>
 <tile id="27">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="38" height="50" source="fixtures/forge.png" />
  <animation>
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
  </animation>
 </tile>
 <tile id="28">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="38" height="50" source="fixtures/forge_frame1.png" />
 </tile>
 <tile id="29">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="38" height="50" source="fixtures/forge_frame2.png" />
 </tile>
 <tile id="30">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="38" height="50" source="fixtures/forge_frame3.png" />
 </tile>
 <tile id="31">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="20" height="16" source="fixtures/campfire.png" />
  <animation>
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
   <frame tileid="33" duration="200" />
   <frame tileid="34" duration="200" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="20" height="16" source="fixtures/campfire_frame1.png" />
 </tile>
 <tile id="33">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="20" height="16" source="fixtures/campfire_frame2.png" />
 </tile>
 <tile id="34">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="20" height="16" source="fixtures/campfire_frame3.png" />
 </tile>
 <tile id="35">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="16" height="25" source="fixtures/torch.png" />
  <animation>
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
  </animation>
 </tile>
 <tile id="36">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="16" height="25" source="fixtures/torch_frame1.png" />
 </tile>
 <tile id="37">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="16" height="25" source="fixtures/torch_frame2.png" />
 </tile>
 <tile id="38">
  <properties>
   <property name="light" type="float" value="5" />
  </properties>
  <image width="16" height="25" source="fixtures/torch_frame3.png" />
 </tile>
 <tile id="39">
  <image width="28" height="30" source="fixtures/stalagmite.png" />
 </tile>
 <tile id="40">
  <properties>
   <property name="light" type="float" value="3.5" />
  </properties>
  <image width="28" height="28" source="fixtures/crystal.png" />
 </tile>
 <tile id="41">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="28" height="23" source="fixtures/amethyst.png" />
 </tile>
 <tile id="42">
  <properties>
   <property name="light" type="float" value="2.5" />
  </properties>
  <image width="19" height="15" source="fixtures/mushrooms.png" />
 </tile>
 <tile id="43">
  <image width="32" height="56" source="fixtures/lantern_banner.png" />
  <animation>
   <frame tileid="43" duration="200" />
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
  </animation>
 </tile>
 <tile id="44">
  <image width="32" height="56" source="fixtures/lantern_banner_frame1.png" />
 </tile>
 <tile id="45">
  <image width="32" height="56" source="fixtures/lantern_banner_frame2.png" />
 </tile>
 <tile id="46">
  <image width="32" height="56" source="fixtures/lantern_banner_frame3.png" />
 </tile>
 <tile id="47">
  <image width="26" height="42" source="fixtures/blameless_stele.png" />
 </tile>
 <tile id="48">
  <image width="26" height="42" source="fixtures/spring_stele.png" />
 </tile>
 <tile id="49">
  <image width="26" height="42" source="fixtures/rain_stele.png" />
 </tile>
 <tile id="50">
  <image width="26" height="42" source="fixtures/keepers_stele.png" />
 </tile>
</tileset>
