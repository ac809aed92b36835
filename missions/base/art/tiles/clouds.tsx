<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="clouds" tilewidth="100" tileheight="46" tilecount="6" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="72" height="46" source="clouds/day_puff.png" />
 </tile>
 <tile id="1">
  <image width="100" height="46" source="clouds/day_billow.png" />
 </tile>
 <tile id="2">
  <image width="72" height="46" source="clouds/dawn_puff.png" />
 </tile>
 <tile id="3">
  <image width="100" height="46" source="clouds/dawn_billow.png" />
 </tile>
 <tile id="4">
  <image width="72" height="46" source="clouds/dusk_puff.png" />
 </tile>
 <tile id="5">
  <image width="100" height="46" source="clouds/dusk_billow.png" />
 </tile>
</tileset>
