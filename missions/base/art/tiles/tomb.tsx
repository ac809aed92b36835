<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tomb" tilewidth="16" tileheight="16" tilecount="48" columns="16">
 <image source="tomb.png" width="256" height="48" />
 <tile id="14">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="tomb_floor" type="corner" tile="15">
   <wangcolor name="tomb_floor" color="#e8684a" tile="15" probability="1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="tomb_roof" type="corner" tile="34">
   <wangcolor name="tomb_roof" color="#e8684a" tile="34" probability="1" />
   <wangtile tileid="20" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="22" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="24" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="25" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="31" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="34" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
