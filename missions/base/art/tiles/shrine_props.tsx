<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shrine_props" tilewidth="144" tileheight="150" tilecount="13" columns="0">
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0">
  <image width="40" height="30" source="shrine_props/railing_x.png" />
 </tile>
 <tile id="1">
  <image width="40" height="52" source="shrine_props/red_wall_x.png" />
 </tile>
 <tile id="2">
  <image width="40" height="30" source="shrine_props/railing_y.png" />
 </tile>
 <tile id="3">
  <image width="40" height="52" source="shrine_props/red_wall_y.png" />
 </tile>
 <tile id="4">
  <image width="144" height="112" source="shrine_props/arch_x.png" />
 </tile>
 <tile id="5">
  <image width="144" height="112" source="shrine_props/arch_y.png" />
 </tile>
 <tile id="6">
  <image width="96" height="150" source="shrine_props/pagoda.png" />
 </tile>
 <tile id="7">
  <image width="40" height="64" source="shrine_props/column.png" />
 </tile>
 <tile id="8">
  <image width="40" height="36" source="shrine_props/broken_column.png" />
 </tile>
 <tile id="9">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="36" height="46" source="shrine_props/censer.png" />
  <animation>
   <frame tileid="9" duration="200" />
   <frame tileid="10" duration="200" />
   <frame tileid="11" duration="200" />
   <frame tileid="12" duration="200" />
  </animation>
 </tile>
 <tile id="10">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="36" height="46" source="shrine_props/censer_frame1.png" />
 </tile>
 <tile id="11">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="36" height="46" source="shrine_props/censer_frame2.png" />
 </tile>
 <tile id="12">
  <properties>
   <property name="light" type="float" value="3" />
  </properties>
  <image width="36" height="46" source="shrine_props/censer_frame3.png" />
 </tile>
</tileset>
