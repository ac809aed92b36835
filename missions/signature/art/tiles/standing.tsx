<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="props" tilewidth="200" tileheight="100" columns="0" tilecount="30">
 <tile id="0">
  <image width="123" height="79" source="standing/van.png" />
 </tile>
 <tile id="1">
  <image width="102" height="26" source="standing/desk.png" />
 </tile>
 <tile id="2">
  <image width="54" height="26" source="standing/bench.png" />
 </tile>
 <tile id="3">
  <image width="32" height="43" source="standing/palm.png" />
 </tile>
 <tile id="4">
  <image width="20" height="24" source="standing/crate.png" />
 </tile>
 <tile id="5">
  <image width="36" height="30" source="standing/luggage.png" />
 </tile>
 <tile id="6">
  <image width="20" height="41" source="standing/locker.png" />
 </tile>
 <tile id="7">
  <image width="58" height="24" source="standing/table.png" />
 </tile>
 <tile id="8">
  <image width="142" height="40" source="standing/counter.png" />
 </tile>
 <tile id="9">
  <image width="26" height="37" source="standing/jukebox.png" />
 </tile>
 <tile id="10">
  <image width="58" height="56" source="standing/fabricator.png" />
 </tile>
 <tile id="11">
  <image width="52" height="61" source="standing/tree.png" />
 </tile>
 <tile id="12">
  <image width="32" height="50" source="standing/tank.png" />
 </tile>
 <tile id="13">
  <image width="42" height="51" source="standing/deckchair.png" />
 </tile>
 <tile id="14">
  <image width="21" height="38" source="standing/air_post.png" />
 </tile>
 <tile id="15">
  <image width="45" height="51" source="standing/dish.png" />
 </tile>
 <tile id="16">
  <image width="58" height="32" source="standing/solar.png" />
 </tile>
 <tile id="17">
  <image width="8" height="20" source="standing/beacon.png" />
 </tile>
 <tile id="18">
  <image width="22" height="38" source="standing/cabinet.png" />
 </tile>
 <tile id="19">
  <image width="44" height="22" source="standing/mail.png" />
 </tile>
 <tile id="20">
  <image width="192" height="88" source="standing/sign.png" />
 </tile>
 <tile id="21">
  <image width="58" height="56" source="standing/orrery.png" />
 </tile>
 <tile id="22">
  <image width="18" height="34" source="standing/rack.png" />
 </tile>
 <tile id="23">
  <image width="37" height="23" source="standing/barrow.png" />
 </tile>
 <tile id="24">
  <image width="27" height="26" source="standing/bush.png" />
 </tile>
 <tile id="25">
  <image width="27" height="26" source="standing/berries.png" />
 </tile>
 <tile id="26">
  <image width="16" height="26" source="standing/pink_flower.png" />
 </tile>
 <tile id="27">
  <image width="16" height="26" source="standing/gold_flower.png" />
 </tile>
 <tile id="28">
  <image width="16" height="26" source="standing/blue_flower.png" />
 </tile>
 <tile id="29">
  <image width="16" height="26" source="standing/cream_flower.png" />
 </tile>
</tileset>
