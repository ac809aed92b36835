<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="plants" tilewidth="96" tileheight="88" tilecount="43" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="56" height="64" source="plants/oak.png" />
 </tile>
 <tile id="1">
  <image width="56" height="64" source="plants/elm.png" />
 </tile>
 <tile id="2">
  <image width="56" height="64" source="plants/dark_oak.png" />
 </tile>
 <tile id="3">
  <image width="56" height="64" source="plants/dark_elm.png" />
 </tile>
 <tile id="4">
  <image width="56" height="64" source="plants/maple.png" />
 </tile>
 <tile id="5">
  <image width="56" height="64" source="plants/ginkgo.png" />
 </tile>
 <tile id="6">
  <image width="64" height="72" source="plants/pine.png" />
 </tile>
 <tile id="7">
  <image width="64" height="72" source="plants/old_pine.png" />
 </tile>
 <tile id="8">
  <image width="40" height="64" source="plants/fir.png" />
 </tile>
 <tile id="9">
  <image width="48" height="56" source="plants/dead_tree.png" />
 </tile>
 <tile id="10">
  <image width="52" height="72" source="plants/bamboo.png" />
 </tile>
 <tile id="11">
  <image width="52" height="80" source="plants/tall_bamboo.png" />
 </tile>
 <tile id="12">
  <image width="52" height="88" source="plants/dark_bamboo.png" />
 </tile>
 <tile id="13">
  <image width="52" height="72" source="plants/gold_bamboo.png" />
 </tile>
 <tile id="14">
  <image width="52" height="64" source="plants/slim_bamboo.png" />
 </tile>
 <tile id="15">
  <image width="52" height="40" source="plants/young_bamboo.png" />
 </tile>
 <tile id="16">
  <image width="26" height="24" source="plants/bush.png" />
 </tile>
 <tile id="17">
  <image width="26" height="24" source="plants/dark_bush.png" />
 </tile>
 <tile id="18">
  <image width="26" height="24" source="plants/red_bush.png" />
 </tile>
 <tile id="19">
  <image width="26" height="24" source="plants/camellia.png" />
 </tile>
 <tile id="20">
  <image width="26" height="24" source="plants/jasmine.png" />
 </tile>
 <tile id="21">
  <image width="23" height="17" source="plants/rock.png" />
 </tile>
 <tile id="22">
  <image width="24" height="18" source="plants/mossy_rock.png" />
 </tile>
 <tile id="23">
  <image width="18" height="16" source="plants/stump.png" />
 </tile>
 <tile id="24">
  <image width="96" height="88" source="plants/plum_tree.png" />
 </tile>
 <tile id="25">
  <image width="64" height="72" source="plants/willow.png" />
  <animation>
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
  </animation>
 </tile>
 <tile id="26">
  <image width="64" height="72" source="plants/willow_frame1.png" />
 </tile>
 <tile id="27">
  <image width="64" height="72" source="plants/willow_frame2.png" />
 </tile>
 <tile id="28">
  <image width="64" height="72" source="plants/willow_frame3.png" />
 </tile>
 <tile id="29">
  <image width="64" height="72" source="plants/dark_willow.png" />
  <animation>
   <frame tileid="29" duration="200" />
   <frame tileid="30" duration="200" />
   <frame tileid="31" duration="200" />
   <frame tileid="32" duration="200" />
  </animation>
 </tile>
 <tile id="30">
  <image width="64" height="72" source="plants/dark_willow_frame1.png" />
 </tile>
 <tile id="31">
  <image width="64" height="72" source="plants/dark_willow_frame2.png" />
 </tile>
 <tile id="32">
  <image width="64" height="72" source="plants/dark_willow_frame3.png" />
 </tile>
 <tile id="33">
  <image width="26" height="30" source="plants/reeds.png" />
  <animation>
   <frame tileid="33" duration="200" />
   <frame tileid="34" duration="200" />
   <frame tileid="35" duration="200" />
   <frame tileid="36" duration="200" />
  </animation>
 </tile>
 <tile id="34">
  <image width="26" height="30" source="plants/reeds_frame1.png" />
 </tile>
 <tile id="35">
  <image width="26" height="30" source="plants/reeds_frame2.png" />
 </tile>
 <tile id="36">
  <image width="26" height="30" source="plants/reeds_frame3.png" />
 </tile>
 <tile id="37">
  <image width="26" height="30" source="plants/rushes.png" />
  <animation>
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="39" duration="200" />
   <frame tileid="40" duration="200" />
  </animation>
 </tile>
 <tile id="38">
  <image width="26" height="30" source="plants/rushes_frame1.png" />
 </tile>
 <tile id="39">
  <image width="26" height="30" source="plants/rushes_frame2.png" />
 </tile>
 <tile id="40">
  <image width="26" height="30" source="plants/rushes_frame3.png" />
 </tile>
 <tile id="41">
  <image width="39" height="28" source="plants/boulder.png" />
 </tile>
 <tile id="42">
  <image width="40" height="48" source="plants/crag.png" />
 </tile>
</tileset>
