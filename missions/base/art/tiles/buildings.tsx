<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="buildings" tilewidth="192" tileheight="128" tilecount="15" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="192" height="128" source="buildings/inn.png" />
 </tile>
 <tile id="1">
  <image width="128" height="82" source="buildings/elder_house.png" />
 </tile>
 <tile id="2">
  <image width="128" height="82" source="buildings/house.png" />
 </tile>
 <tile id="3">
  <image width="96" height="82" source="buildings/cottage.png" />
 </tile>
 <tile id="4">
  <image width="96" height="82" source="buildings/red_cottage.png" />
 </tile>
 <tile id="5">
  <image width="128" height="82" source="buildings/smithy.png" />
 </tile>
 <tile id="6">
  <image width="128" height="128" source="buildings/tea_house.png" />
 </tile>
 <tile id="7">
  <image width="96" height="82" source="buildings/hut.png" />
 </tile>
 <tile id="8">
  <image width="88" height="80" source="buildings/gateway.png" />
 </tile>
 <tile id="9">
  <image width="80" height="80" source="buildings/pavilion.png" />
 </tile>
 <tile id="10">
  <image width="60" height="52" source="buildings/red_stall.png" />
 </tile>
 <tile id="11">
  <image width="60" height="52" source="buildings/blue_stall.png" />
 </tile>
 <tile id="12">
  <image width="152" height="64" source="buildings/dragon_wall.png" />
 </tile>
 <tile id="13">
  <image width="44" height="52" source="buildings/well.png" />
 </tile>
 <tile id="14">
  <image width="16" height="30" source="buildings/garden_wall.png" />
 </tile>
</tileset>
