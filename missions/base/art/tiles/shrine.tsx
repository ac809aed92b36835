<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shrine" tilewidth="32" tileheight="16" tilecount="400" columns="16">
 <grid orientation="isometric" width="32" height="16" />
 <image source="shrine.png" width="512" height="400" />
 <tile id="132">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="266">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="267">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="268">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="269">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="287">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="288">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="289">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="315">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="316">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="318">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="322">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="327">
  <animation>
   <frame tileid="327" duration="200" />
   <frame tileid="328" duration="200" />
   <frame tileid="329" duration="200" />
   <frame tileid="330" duration="200" />
  </animation>
 </tile>
 <tile id="331">
  <animation>
   <frame tileid="331" duration="200" />
   <frame tileid="332" duration="200" />
   <frame tileid="333" duration="200" />
   <frame tileid="334" duration="200" />
  </animation>
 </tile>
 <tile id="335">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="335" duration="200" />
   <frame tileid="336" duration="200" />
   <frame tileid="337" duration="200" />
   <frame tileid="338" duration="200" />
  </animation>
 </tile>
 <tile id="339">
  <animation>
   <frame tileid="339" duration="200" />
   <frame tileid="340" duration="200" />
   <frame tileid="341" duration="200" />
   <frame tileid="342" duration="200" />
  </animation>
 </tile>
 <tile id="343">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="343" duration="200" />
   <frame tileid="344" duration="200" />
   <frame tileid="345" duration="200" />
   <frame tileid="346" duration="200" />
  </animation>
 </tile>
 <tile id="347">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="347" duration="200" />
   <frame tileid="348" duration="200" />
   <frame tileid="349" duration="200" />
   <frame tileid="350" duration="200" />
  </animation>
 </tile>
 <tile id="351">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="351" duration="200" />
   <frame tileid="352" duration="200" />
   <frame tileid="353" duration="200" />
   <frame tileid="354" duration="200" />
  </animation>
 </tile>
 <tile id="355">
  <animation>
   <frame tileid="355" duration="200" />
   <frame tileid="356" duration="200" />
   <frame tileid="357" duration="200" />
   <frame tileid="358" duration="200" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="359" duration="200" />
   <frame tileid="360" duration="200" />
   <frame tileid="361" duration="200" />
   <frame tileid="362" duration="200" />
  </animation>
 </tile>
 <tile id="363">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="363" duration="200" />
   <frame tileid="364" duration="200" />
   <frame tileid="365" duration="200" />
   <frame tileid="366" duration="200" />
  </animation>
 </tile>
 <tile id="367">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="367" duration="200" />
   <frame tileid="368" duration="200" />
   <frame tileid="369" duration="200" />
   <frame tileid="370" duration="200" />
  </animation>
 </tile>
 <tile id="371">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="371" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="373" duration="200" />
   <frame tileid="374" duration="200" />
  </animation>
 </tile>
 <tile id="375">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="375" duration="200" />
   <frame tileid="376" duration="200" />
   <frame tileid="377" duration="200" />
   <frame tileid="378" duration="200" />
  </animation>
 </tile>
 <tile id="379">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="379" duration="200" />
   <frame tileid="380" duration="200" />
   <frame tileid="381" duration="200" />
   <frame tileid="382" duration="200" />
  </animation>
 </tile>
 <tile id="383">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="384" duration="200" />
   <frame tileid="385" duration="200" />
   <frame tileid="386" duration="200" />
   <frame tileid="387" duration="200" />
  </animation>
 </tile>
 <tile id="388">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="388" duration="200" />
   <frame tileid="389" duration="200" />
   <frame tileid="390" duration="200" />
   <frame tileid="391" duration="200" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="court" type="corner" tile="264">
   <wangcolor name="court" color="#e8684a" tile="264" probability="1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="266" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="267" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="268" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="269" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lawn" type="corner" tile="284">
   <wangcolor name="lawn" color="#e8684a" tile="284" probability="1" />
   <wangtile tileid="270" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="275" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="278" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="279" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="280" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="281" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="282" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="284" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="287" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="288" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="290" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="291" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="aisle" type="corner" tile="306">
   <wangcolor name="aisle" color="#e8684a" tile="306" probability="1" />
   <wangtile tileid="292" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="293" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="295" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="296" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="298" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="299" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="300" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="302" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="303" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="304" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="inlay" type="corner" tile="326">
   <wangcolor name="inlay" color="#e8684a" tile="326" probability="1" />
   <wangtile tileid="310" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="311" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="312" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="313" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="314" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="315" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="316" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="317" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="318" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="319" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="320" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="321" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="322" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="323" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="326" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="basin" type="corner" tile="383">
   <wangcolor name="basin" color="#e8684a" tile="383" probability="1" />
   <wangtile tileid="327" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="331" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="335" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="339" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="343" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="347" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="351" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="355" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="359" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="367" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="375" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="379" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="383" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="384" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="388" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
