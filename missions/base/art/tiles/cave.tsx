<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="cave" tilewidth="16" tileheight="16" tilecount="496" columns="16">
 <image source="cave.png" width="256" height="496" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="200" />
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="86" duration="200" />
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="200" />
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="90" duration="200" />
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="200" />
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
   <frame tileid="94" duration="200" />
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="200" />
   <frame tileid="96" duration="200" />
   <frame tileid="97" duration="200" />
   <frame tileid="98" duration="200" />
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="200" />
   <frame tileid="100" duration="200" />
   <frame tileid="101" duration="200" />
   <frame tileid="102" duration="200" />
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
   <frame tileid="106" duration="200" />
  </animation>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="107" duration="200" />
   <frame tileid="108" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="110" duration="200" />
  </animation>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="111" duration="200" />
   <frame tileid="112" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
  </animation>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="115" duration="200" />
   <frame tileid="116" duration="200" />
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="200" />
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
   <frame tileid="122" duration="200" />
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="200" />
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="200" />
   <frame tileid="128" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="130" duration="200" />
  </animation>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="131" duration="200" />
   <frame tileid="132" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
  </animation>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="135" duration="200" />
   <frame tileid="136" duration="200" />
   <frame tileid="137" duration="200" />
   <frame tileid="138" duration="200" />
  </animation>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="139" duration="200" />
   <frame tileid="140" duration="200" />
   <frame tileid="141" duration="200" />
   <frame tileid="142" duration="200" />
  </animation>
 </tile>
 <tile id="143">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="143" duration="200" />
   <frame tileid="144" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="146" duration="200" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="147" duration="200" />
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="150" duration="200" />
  </animation>
 </tile>
 <tile id="151">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="151" duration="200" />
   <frame tileid="152" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="154" duration="200" />
  </animation>
 </tile>
 <tile id="155">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="155" duration="200" />
   <frame tileid="156" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="158" duration="200" />
  </animation>
 </tile>
 <tile id="159">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="159" duration="200" />
   <frame tileid="160" duration="200" />
   <frame tileid="161" duration="200" />
   <frame tileid="162" duration="200" />
  </animation>
 </tile>
 <tile id="163">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="163" duration="200" />
   <frame tileid="164" duration="200" />
   <frame tileid="165" duration="200" />
   <frame tileid="166" duration="200" />
  </animation>
 </tile>
 <tile id="167">
  <animation>
   <frame tileid="167" duration="200" />
   <frame tileid="168" duration="200" />
   <frame tileid="169" duration="200" />
   <frame tileid="170" duration="200" />
  </animation>
 </tile>
 <tile id="171">
  <animation>
   <frame tileid="171" duration="200" />
   <frame tileid="172" duration="200" />
   <frame tileid="173" duration="200" />
   <frame tileid="174" duration="200" />
  </animation>
 </tile>
 <tile id="175">
  <animation>
   <frame tileid="175" duration="200" />
   <frame tileid="176" duration="200" />
   <frame tileid="177" duration="200" />
   <frame tileid="178" duration="200" />
  </animation>
 </tile>
 <tile id="179">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="179" duration="200" />
   <frame tileid="180" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="182" duration="200" />
  </animation>
 </tile>
 <tile id="183">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="183" duration="200" />
   <frame tileid="184" duration="200" />
   <frame tileid="185" duration="200" />
   <frame tileid="186" duration="200" />
  </animation>
 </tile>
 <tile id="187">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="187" duration="200" />
   <frame tileid="188" duration="200" />
   <frame tileid="189" duration="200" />
   <frame tileid="190" duration="200" />
  </animation>
 </tile>
 <tile id="191">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="191" duration="200" />
   <frame tileid="192" duration="200" />
   <frame tileid="193" duration="200" />
   <frame tileid="194" duration="200" />
  </animation>
 </tile>
 <tile id="195">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="195" duration="200" />
   <frame tileid="196" duration="200" />
   <frame tileid="197" duration="200" />
   <frame tileid="198" duration="200" />
  </animation>
 </tile>
 <tile id="199">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="199" duration="200" />
   <frame tileid="200" duration="200" />
   <frame tileid="201" duration="200" />
   <frame tileid="202" duration="200" />
  </animation>
 </tile>
 <tile id="203">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="203" duration="200" />
   <frame tileid="204" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="206" duration="200" />
  </animation>
 </tile>
 <tile id="207">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="207" duration="200" />
   <frame tileid="208" duration="200" />
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
  </animation>
 </tile>
 <tile id="211">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="211" duration="200" />
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
  </animation>
 </tile>
 <tile id="215">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="215" duration="200" />
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
  </animation>
 </tile>
 <tile id="219">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="219" duration="200" />
   <frame tileid="220" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
  </animation>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="223" duration="200" />
   <frame tileid="224" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
  </animation>
 </tile>
 <tile id="227">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="227" duration="200" />
   <frame tileid="228" duration="200" />
   <frame tileid="229" duration="200" />
   <frame tileid="230" duration="200" />
  </animation>
 </tile>
 <tile id="231">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="231" duration="200" />
   <frame tileid="232" duration="200" />
   <frame tileid="233" duration="200" />
   <frame tileid="234" duration="200" />
  </animation>
 </tile>
 <tile id="235">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="235" duration="200" />
   <frame tileid="236" duration="200" />
   <frame tileid="237" duration="200" />
   <frame tileid="238" duration="200" />
  </animation>
 </tile>
 <tile id="239">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="239" duration="200" />
   <frame tileid="240" duration="200" />
   <frame tileid="241" duration="200" />
   <frame tileid="242" duration="200" />
  </animation>
 </tile>
 <tile id="243">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="243" duration="200" />
   <frame tileid="244" duration="200" />
   <frame tileid="245" duration="200" />
   <frame tileid="246" duration="200" />
  </animation>
 </tile>
 <tile id="247">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="247" duration="200" />
   <frame tileid="248" duration="200" />
   <frame tileid="249" duration="200" />
   <frame tileid="250" duration="200" />
  </animation>
 </tile>
 <tile id="251">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="252" duration="200" />
   <frame tileid="253" duration="200" />
   <frame tileid="254" duration="200" />
   <frame tileid="255" duration="200" />
  </animation>
 </tile>
 <tile id="256">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="256" duration="200" />
   <frame tileid="257" duration="200" />
   <frame tileid="258" duration="200" />
   <frame tileid="259" duration="200" />
  </animation>
 </tile>
 <tile id="260">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="260" duration="200" />
   <frame tileid="261" duration="200" />
   <frame tileid="262" duration="200" />
   <frame tileid="263" duration="200" />
  </animation>
 </tile>
 <tile id="359">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="378">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="379">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="380">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="381">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="382">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="383">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="384">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="385">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="386">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="387">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="388">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="389">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="390">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="391">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="392">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="393">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="394">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="395">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="cave_floor" type="corner" tile="14">
   <wangcolor name="cave_floor" color="#e8684a" tile="14" probability="1" />
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="16" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="18" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="19" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="20" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="lichen" type="corner" tile="61">
   <wangcolor name="lichen" color="#e8684a" tile="61" probability="1" />
   <wangtile tileid="22" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="23" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="24" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="25" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="26" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="27" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="28" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="33" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="34" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="35" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="36" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="39" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="40" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="41" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="42" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="43" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="44" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="45" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="46" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="48" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="49" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="50" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="55" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave_paving" type="corner" tile="79">
   <wangcolor name="cave_paving" color="#e8684a" tile="79" probability="1" />
   <wangtile tileid="65" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="67" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="71" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="75" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="77" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="pool" type="corner" tile="251">
   <wangcolor name="pool" color="#e8684a" tile="251" probability="1" />
   <wangtile tileid="83" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="87" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="91" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="99" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="111" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="115" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="127" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="139" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="143" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="147" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="151" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="155" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="171" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="175" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="179" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="183" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="187" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="199" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="207" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="211" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="215" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="219" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="223" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="235" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="243" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="252" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="chasm" type="corner" tile="306">
   <wangcolor name="chasm" color="#e8684a" tile="306" probability="1" />
   <wangtile tileid="264" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="265" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="267" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="268" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="269" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="270" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="278" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="280" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="281" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="282" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="283" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="284" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="285" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="286" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="287" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="289" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="291" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="292" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="293" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="295" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="296" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="297" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="298" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="299" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="abyss" type="corner" tile="352">
   <wangcolor name="abyss" color="#e8684a" tile="352" probability="1" />
   <wangtile tileid="310" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="311" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="312" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="313" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="314" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="315" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="316" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="317" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="318" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="319" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="320" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="321" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="322" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="323" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="324" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="325" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="326" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="327" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="328" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="329" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="330" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="331" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="332" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="333" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="334" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="335" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="336" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="337" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="338" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="339" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="340" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="341" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="342" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="343" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="344" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="345" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="346" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="347" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="348" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="350" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="351" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="352" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="rubble" type="corner" tile="371">
   <wangcolor name="rubble" color="#e8684a" tile="371" probability="1" />
   <wangtile tileid="353" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="354" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="355" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="356" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="357" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="358" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="359" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="360" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="362" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="363" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="365" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="366" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="367" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="369" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="370" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="371" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="372" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="373" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="374" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="375" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="376" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="377" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="378" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="379" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="380" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="381" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="382" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="383" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="384" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="385" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="386" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="387" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="388" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="371" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="389" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="390" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="368" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="391" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="392" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="393" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="394" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="395" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave_wall" type="corner" tile="438">
   <wangcolor name="cave_wall" color="#e8684a" tile="438" probability="1" />
   <wangtile tileid="396" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="397" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="398" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="399" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="400" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="401" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="403" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="404" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="405" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="406" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="407" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="408" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="409" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="410" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="411" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="412" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="413" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="414" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="415" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="416" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="417" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="419" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="420" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="421" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="422" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="423" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="424" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="425" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="427" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="428" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="429" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="430" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="431" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="432" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="433" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="434" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="435" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="436" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="437" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="438" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="439" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="440" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="441" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cave_roof" type="corner" tile="484">
   <wangcolor name="cave_roof" color="#e8684a" tile="484" probability="1" />
   <wangtile tileid="442" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="443" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="444" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="445" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="446" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="447" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="448" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="449" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="450" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="451" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="452" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="453" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="454" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="455" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="456" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="457" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="458" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="459" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="460" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="461" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="462" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="463" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="464" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="465" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="466" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="467" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="468" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="469" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="470" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="471" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="472" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="473" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="474" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="475" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="476" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="477" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="478" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="479" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="480" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="481" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="482" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="483" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="484" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="485" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="486" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="487" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
