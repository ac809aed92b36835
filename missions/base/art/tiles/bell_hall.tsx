<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="bell_hall" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="bell_hall.png" width="256" height="240" />
 <tile id="0">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="e 2" />
  </properties>
  <animation>
   <frame tileid="0" duration="62" />
   <frame tileid="1" duration="62" />
   <frame tileid="2" duration="62" />
   <frame tileid="3" duration="62" />
   <frame tileid="4" duration="62" />
   <frame tileid="5" duration="62" />
   <frame tileid="6" duration="62" />
   <frame tileid="7" duration="62" />
  </animation>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="n 2" />
  </properties>
  <animation>
   <frame tileid="8" duration="62" />
   <frame tileid="9" duration="62" />
   <frame tileid="10" duration="62" />
   <frame tileid="11" duration="62" />
   <frame tileid="12" duration="62" />
   <frame tileid="13" duration="62" />
   <frame tileid="14" duration="62" />
   <frame tileid="15" duration="62" />
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="w 2" />
  </properties>
  <animation>
   <frame tileid="16" duration="62" />
   <frame tileid="17" duration="62" />
   <frame tileid="18" duration="62" />
   <frame tileid="19" duration="62" />
   <frame tileid="20" duration="62" />
   <frame tileid="21" duration="62" />
   <frame tileid="22" duration="62" />
   <frame tileid="23" duration="62" />
  </animation>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="s 2" />
  </properties>
  <animation>
   <frame tileid="24" duration="62" />
   <frame tileid="25" duration="62" />
   <frame tileid="26" duration="62" />
   <frame tileid="27" duration="62" />
   <frame tileid="28" duration="62" />
   <frame tileid="29" duration="62" />
   <frame tileid="30" duration="62" />
   <frame tileid="31" duration="62" />
  </animation>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="e 2" />
  </properties>
  <animation>
   <frame tileid="32" duration="62" />
   <frame tileid="33" duration="62" />
   <frame tileid="34" duration="62" />
   <frame tileid="35" duration="62" />
   <frame tileid="36" duration="62" />
   <frame tileid="37" duration="62" />
   <frame tileid="38" duration="62" />
   <frame tileid="39" duration="62" />
  </animation>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="n 2" />
  </properties>
  <animation>
   <frame tileid="40" duration="62" />
   <frame tileid="41" duration="62" />
   <frame tileid="42" duration="62" />
   <frame tileid="43" duration="62" />
   <frame tileid="44" duration="62" />
   <frame tileid="45" duration="62" />
   <frame tileid="46" duration="62" />
   <frame tileid="47" duration="62" />
  </animation>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="w 2" />
  </properties>
  <animation>
   <frame tileid="48" duration="62" />
   <frame tileid="49" duration="62" />
   <frame tileid="50" duration="62" />
   <frame tileid="51" duration="62" />
   <frame tileid="52" duration="62" />
   <frame tileid="53" duration="62" />
   <frame tileid="54" duration="62" />
   <frame tileid="55" duration="62" />
  </animation>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
   <property name="current" value="s 2" />
  </properties>
  <animation>
   <frame tileid="56" duration="62" />
   <frame tileid="57" duration="62" />
   <frame tileid="58" duration="62" />
   <frame tileid="59" duration="62" />
   <frame tileid="60" duration="62" />
   <frame tileid="61" duration="62" />
   <frame tileid="62" duration="62" />
   <frame tileid="63" duration="62" />
  </animation>
 </tile>
 <tile id="64">
  <properties>
   <property name="ground" value="water" />
   <property name="current" value="e 9" />
  </properties>
  <animation>
   <frame tileid="64" duration="30" />
   <frame tileid="65" duration="30" />
   <frame tileid="66" duration="30" />
   <frame tileid="67" duration="30" />
   <frame tileid="68" duration="30" />
   <frame tileid="69" duration="30" />
   <frame tileid="70" duration="30" />
   <frame tileid="71" duration="30" />
  </animation>
 </tile>
 <tile id="72">
  <properties>
   <property name="ground" value="water" />
   <property name="current" value="n 9" />
  </properties>
  <animation>
   <frame tileid="72" duration="30" />
   <frame tileid="73" duration="30" />
   <frame tileid="74" duration="30" />
   <frame tileid="75" duration="30" />
   <frame tileid="76" duration="30" />
   <frame tileid="77" duration="30" />
   <frame tileid="78" duration="30" />
   <frame tileid="79" duration="30" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="ground" value="water" />
   <property name="current" value="w 9" />
  </properties>
  <animation>
   <frame tileid="80" duration="30" />
   <frame tileid="81" duration="30" />
   <frame tileid="82" duration="30" />
   <frame tileid="83" duration="30" />
   <frame tileid="84" duration="30" />
   <frame tileid="85" duration="30" />
   <frame tileid="86" duration="30" />
   <frame tileid="87" duration="30" />
  </animation>
 </tile>
 <tile id="88">
  <properties>
   <property name="ground" value="water" />
   <property name="current" value="s 9" />
  </properties>
  <animation>
   <frame tileid="88" duration="30" />
   <frame tileid="89" duration="30" />
   <frame tileid="90" duration="30" />
   <frame tileid="91" duration="30" />
   <frame tileid="92" duration="30" />
   <frame tileid="93" duration="30" />
   <frame tileid="94" duration="30" />
   <frame tileid="95" duration="30" />
  </animation>
 </tile>
 <tile id="96">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="97" duration="200" />
   <frame tileid="98" duration="200" />
   <frame tileid="99" duration="200" />
   <frame tileid="100" duration="200" />
  </animation>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="steps/water" />
   <property name="ground" value="water" />
  </properties>
  <animation>
   <frame tileid="102" duration="200" />
   <frame tileid="103" duration="200" />
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
  </animation>
 </tile>
 <tile id="147">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="165">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="166">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="167">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="168">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="169">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="171">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="172">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="173">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="174">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="175">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="176">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="177">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="178">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="179">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="180">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="181">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="182">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="183">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="184">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="185">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="186">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="187">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="188">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="189">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="190">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="191">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="192">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="193">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="194">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="195">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="196">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="197">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="198">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="199">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="200">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="201">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="202">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="203">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="204">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="205">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="206">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="207">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="208">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="209">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="212">
  <animation>
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
  </animation>
 </tile>
 <tile id="216">
  <animation>
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
   <frame tileid="219" duration="200" />
  </animation>
 </tile>
 <tile id="220">
  <animation>
   <frame tileid="220" duration="200" />
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="223" duration="200" />
  </animation>
 </tile>
 <tile id="224">
  <animation>
   <frame tileid="224" duration="200" />
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="227" duration="200" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <wangsets />
</tileset>
