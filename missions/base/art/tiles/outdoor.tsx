<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoor" tilewidth="16" tileheight="16" tilecount="1088" columns="16">
 <image source="outdoor.png" width="256" height="1088" />
 <tile id="1">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="steps/grass" />
  </properties>
 </tile>
 <tile id="17">
  <animation>
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
  </animation>
 </tile>
 <tile id="21">
  <animation>
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
  </animation>
 </tile>
 <tile id="25">
  <animation>
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
   <frame tileid="27" duration="200" />
   <frame tileid="28" duration="200" />
  </animation>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="229">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="230">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="231">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="232">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="233">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="234">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="235">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="236">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="240">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="241">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="242">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="243">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="244">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="245">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="246">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="247">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="248">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="249">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="250">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="251">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="252">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="253">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="254">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="255">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="256">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="257">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="258">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="259">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="260">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="261">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="262">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="263">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="264">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="265">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="272">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="278">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="279">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="280">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="281">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="282">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="283">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="284">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="285">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="286">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="290">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="291">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="292">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="293">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="294">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="295">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="296">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="297">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="298">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="299">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="300">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="301">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="302">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="303">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="304">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="305">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="306">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="307">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="308">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="309">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="310">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="311">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="312">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="313">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="314">
  <properties>
   <property name="footsteps" value="steps/mud" />
  </properties>
 </tile>
 <tile id="317">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="319">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="320">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="321">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="323">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="324">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="325">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="326">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="327">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="328">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="329">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="336">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="337">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="338">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="342">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="343">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="344">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="345">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="346">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="347">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="348">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="349">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="350">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="354">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="355">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="356">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="357">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="358">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="359">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="360">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="361">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="362">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="363">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="364">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="365">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="366">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="367">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="368">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="369">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="370">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="371">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="372">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="373">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="374">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="375">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="376">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="377">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="378">
  <animation>
   <frame tileid="378" duration="200" />
   <frame tileid="379" duration="200" />
   <frame tileid="380" duration="200" />
   <frame tileid="381" duration="200" />
  </animation>
 </tile>
 <tile id="382">
  <animation>
   <frame tileid="382" duration="200" />
   <frame tileid="383" duration="200" />
   <frame tileid="384" duration="200" />
   <frame tileid="385" duration="200" />
  </animation>
 </tile>
 <tile id="386">
  <animation>
   <frame tileid="386" duration="200" />
   <frame tileid="387" duration="200" />
   <frame tileid="388" duration="200" />
   <frame tileid="389" duration="200" />
  </animation>
 </tile>
 <tile id="390">
  <animation>
   <frame tileid="390" duration="200" />
   <frame tileid="391" duration="200" />
   <frame tileid="392" duration="200" />
   <frame tileid="393" duration="200" />
  </animation>
 </tile>
 <tile id="394">
  <animation>
   <frame tileid="394" duration="200" />
   <frame tileid="395" duration="200" />
   <frame tileid="396" duration="200" />
   <frame tileid="397" duration="200" />
  </animation>
 </tile>
 <tile id="398">
  <animation>
   <frame tileid="398" duration="200" />
   <frame tileid="399" duration="200" />
   <frame tileid="400" duration="200" />
   <frame tileid="401" duration="200" />
  </animation>
 </tile>
 <tile id="402">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="402" duration="200" />
   <frame tileid="403" duration="200" />
   <frame tileid="404" duration="200" />
   <frame tileid="405" duration="200" />
  </animation>
 </tile>
 <tile id="406">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="406" duration="200" />
   <frame tileid="407" duration="200" />
   <frame tileid="408" duration="200" />
   <frame tileid="409" duration="200" />
  </animation>
 </tile>
 <tile id="410">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="410" duration="200" />
   <frame tileid="411" duration="200" />
   <frame tileid="412" duration="200" />
   <frame tileid="413" duration="200" />
  </animation>
 </tile>
 <tile id="414">
  <animation>
   <frame tileid="414" duration="200" />
   <frame tileid="415" duration="200" />
   <frame tileid="416" duration="200" />
   <frame tileid="417" duration="200" />
  </animation>
 </tile>
 <tile id="418">
  <animation>
   <frame tileid="418" duration="200" />
   <frame tileid="419" duration="200" />
   <frame tileid="420" duration="200" />
   <frame tileid="421" duration="200" />
  </animation>
 </tile>
 <tile id="422">
  <animation>
   <frame tileid="422" duration="200" />
   <frame tileid="423" duration="200" />
   <frame tileid="424" duration="200" />
   <frame tileid="425" duration="200" />
  </animation>
 </tile>
 <tile id="426">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="426" duration="200" />
   <frame tileid="427" duration="200" />
   <frame tileid="428" duration="200" />
   <frame tileid="429" duration="200" />
  </animation>
 </tile>
 <tile id="430">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="430" duration="200" />
   <frame tileid="431" duration="200" />
   <frame tileid="432" duration="200" />
   <frame tileid="433" duration="200" />
  </animation>
 </tile>
 <tile id="434">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="434" duration="200" />
   <frame tileid="435" duration="200" />
   <frame tileid="436" duration="200" />
   <frame tileid="437" duration="200" />
  </animation>
 </tile>
 <tile id="438">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="438" duration="200" />
   <frame tileid="439" duration="200" />
   <frame tileid="440" duration="200" />
   <frame tileid="441" duration="200" />
  </animation>
 </tile>
 <tile id="442">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="442" duration="200" />
   <frame tileid="443" duration="200" />
   <frame tileid="444" duration="200" />
   <frame tileid="445" duration="200" />
  </animation>
 </tile>
 <tile id="446">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="446" duration="200" />
   <frame tileid="447" duration="200" />
   <frame tileid="448" duration="200" />
   <frame tileid="449" duration="200" />
  </animation>
 </tile>
 <tile id="450">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="450" duration="200" />
   <frame tileid="451" duration="200" />
   <frame tileid="452" duration="200" />
   <frame tileid="453" duration="200" />
  </animation>
 </tile>
 <tile id="454">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="454" duration="200" />
   <frame tileid="455" duration="200" />
   <frame tileid="456" duration="200" />
   <frame tileid="457" duration="200" />
  </animation>
 </tile>
 <tile id="458">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="458" duration="200" />
   <frame tileid="459" duration="200" />
   <frame tileid="460" duration="200" />
   <frame tileid="461" duration="200" />
  </animation>
 </tile>
 <tile id="462">
  <animation>
   <frame tileid="462" duration="200" />
   <frame tileid="463" duration="200" />
   <frame tileid="464" duration="200" />
   <frame tileid="465" duration="200" />
  </animation>
 </tile>
 <tile id="466">
  <animation>
   <frame tileid="466" duration="200" />
   <frame tileid="467" duration="200" />
   <frame tileid="468" duration="200" />
   <frame tileid="469" duration="200" />
  </animation>
 </tile>
 <tile id="470">
  <animation>
   <frame tileid="470" duration="200" />
   <frame tileid="471" duration="200" />
   <frame tileid="472" duration="200" />
   <frame tileid="473" duration="200" />
  </animation>
 </tile>
 <tile id="474">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="474" duration="200" />
   <frame tileid="475" duration="200" />
   <frame tileid="476" duration="200" />
   <frame tileid="477" duration="200" />
  </animation>
 </tile>
 <tile id="478">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="478" duration="200" />
   <frame tileid="479" duration="200" />
   <frame tileid="480" duration="200" />
   <frame tileid="481" duration="200" />
  </animation>
 </tile>
 <tile id="482">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="482" duration="200" />
   <frame tileid="483" duration="200" />
   <frame tileid="484" duration="200" />
   <frame tileid="485" duration="200" />
  </animation>
 </tile>
 <tile id="486">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="486" duration="200" />
   <frame tileid="487" duration="200" />
   <frame tileid="488" duration="200" />
   <frame tileid="489" duration="200" />
  </animation>
 </tile>
 <tile id="490">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="490" duration="200" />
   <frame tileid="491" duration="200" />
   <frame tileid="492" duration="200" />
   <frame tileid="493" duration="200" />
  </animation>
 </tile>
 <tile id="494">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="494" duration="200" />
   <frame tileid="495" duration="200" />
   <frame tileid="496" duration="200" />
   <frame tileid="497" duration="200" />
  </animation>
 </tile>
 <tile id="498">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="498" duration="200" />
   <frame tileid="499" duration="200" />
   <frame tileid="500" duration="200" />
   <frame tileid="501" duration="200" />
  </animation>
 </tile>
 <tile id="502">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="502" duration="200" />
   <frame tileid="503" duration="200" />
   <frame tileid="504" duration="200" />
   <frame tileid="505" duration="200" />
  </animation>
 </tile>
 <tile id="506">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="506" duration="200" />
   <frame tileid="507" duration="200" />
   <frame tileid="508" duration="200" />
   <frame tileid="509" duration="200" />
  </animation>
 </tile>
 <tile id="510">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="510" duration="200" />
   <frame tileid="511" duration="200" />
   <frame tileid="512" duration="200" />
   <frame tileid="513" duration="200" />
  </animation>
 </tile>
 <tile id="514">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="514" duration="200" />
   <frame tileid="515" duration="200" />
   <frame tileid="516" duration="200" />
   <frame tileid="517" duration="200" />
  </animation>
 </tile>
 <tile id="518">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="518" duration="200" />
   <frame tileid="519" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="521" duration="200" />
  </animation>
 </tile>
 <tile id="522">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="522" duration="200" />
   <frame tileid="523" duration="200" />
   <frame tileid="524" duration="200" />
   <frame tileid="525" duration="200" />
  </animation>
 </tile>
 <tile id="526">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="526" duration="200" />
   <frame tileid="527" duration="200" />
   <frame tileid="528" duration="200" />
   <frame tileid="529" duration="200" />
  </animation>
 </tile>
 <tile id="530">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="530" duration="200" />
   <frame tileid="531" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="533" duration="200" />
  </animation>
 </tile>
 <tile id="534">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="534" duration="200" />
   <frame tileid="535" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="537" duration="200" />
  </animation>
 </tile>
 <tile id="538">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="538" duration="200" />
   <frame tileid="539" duration="200" />
   <frame tileid="540" duration="200" />
   <frame tileid="541" duration="200" />
  </animation>
 </tile>
 <tile id="542">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="542" duration="200" />
   <frame tileid="543" duration="200" />
   <frame tileid="544" duration="200" />
   <frame tileid="545" duration="200" />
  </animation>
 </tile>
 <tile id="546">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="547">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="547" duration="200" />
   <frame tileid="548" duration="200" />
   <frame tileid="549" duration="200" />
   <frame tileid="550" duration="200" />
  </animation>
 </tile>
 <tile id="551">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="551" duration="200" />
   <frame tileid="552" duration="200" />
   <frame tileid="553" duration="200" />
   <frame tileid="554" duration="200" />
  </animation>
 </tile>
 <tile id="555">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="555" duration="200" />
   <frame tileid="556" duration="200" />
   <frame tileid="557" duration="200" />
   <frame tileid="558" duration="200" />
  </animation>
 </tile>
 <tile id="560">
  <animation>
   <frame tileid="560" duration="200" />
   <frame tileid="561" duration="200" />
   <frame tileid="562" duration="200" />
   <frame tileid="563" duration="200" />
  </animation>
 </tile>
 <tile id="564">
  <animation>
   <frame tileid="564" duration="200" />
   <frame tileid="565" duration="200" />
   <frame tileid="566" duration="200" />
   <frame tileid="567" duration="200" />
  </animation>
 </tile>
 <tile id="572">
  <animation>
   <frame tileid="572" duration="200" />
   <frame tileid="573" duration="200" />
   <frame tileid="574" duration="200" />
   <frame tileid="575" duration="200" />
  </animation>
 </tile>
 <tile id="576">
  <animation>
   <frame tileid="576" duration="200" />
   <frame tileid="577" duration="200" />
   <frame tileid="578" duration="200" />
   <frame tileid="579" duration="200" />
  </animation>
 </tile>
 <tile id="582">
  <animation>
   <frame tileid="582" duration="200" />
   <frame tileid="583" duration="200" />
   <frame tileid="584" duration="200" />
   <frame tileid="585" duration="200" />
  </animation>
 </tile>
 <tile id="587">
  <animation>
   <frame tileid="587" duration="200" />
   <frame tileid="588" duration="200" />
   <frame tileid="589" duration="200" />
   <frame tileid="590" duration="200" />
  </animation>
 </tile>
 <tile id="591">
  <animation>
   <frame tileid="591" duration="200" />
   <frame tileid="592" duration="200" />
   <frame tileid="593" duration="200" />
   <frame tileid="594" duration="200" />
  </animation>
 </tile>
 <tile id="597">
  <animation>
   <frame tileid="597" duration="200" />
   <frame tileid="598" duration="200" />
   <frame tileid="599" duration="200" />
   <frame tileid="600" duration="200" />
  </animation>
 </tile>
 <tile id="602">
  <animation>
   <frame tileid="602" duration="200" />
   <frame tileid="603" duration="200" />
   <frame tileid="604" duration="200" />
   <frame tileid="605" duration="200" />
  </animation>
 </tile>
 <tile id="606">
  <animation>
   <frame tileid="606" duration="200" />
   <frame tileid="607" duration="200" />
   <frame tileid="608" duration="200" />
   <frame tileid="609" duration="200" />
  </animation>
 </tile>
 <tile id="614">
  <animation>
   <frame tileid="614" duration="200" />
   <frame tileid="615" duration="200" />
   <frame tileid="616" duration="200" />
   <frame tileid="617" duration="200" />
  </animation>
 </tile>
 <tile id="618">
  <animation>
   <frame tileid="618" duration="200" />
   <frame tileid="619" duration="200" />
   <frame tileid="620" duration="200" />
   <frame tileid="621" duration="200" />
  </animation>
 </tile>
 <tile id="626">
  <animation>
   <frame tileid="626" duration="200" />
   <frame tileid="627" duration="200" />
   <frame tileid="628" duration="200" />
   <frame tileid="629" duration="200" />
  </animation>
 </tile>
 <tile id="630">
  <animation>
   <frame tileid="630" duration="200" />
   <frame tileid="631" duration="200" />
   <frame tileid="632" duration="200" />
   <frame tileid="633" duration="200" />
  </animation>
 </tile>
 <tile id="636">
  <animation>
   <frame tileid="636" duration="200" />
   <frame tileid="637" duration="200" />
   <frame tileid="638" duration="200" />
   <frame tileid="639" duration="200" />
  </animation>
 </tile>
 <tile id="641">
  <animation>
   <frame tileid="641" duration="200" />
   <frame tileid="642" duration="200" />
   <frame tileid="643" duration="200" />
   <frame tileid="644" duration="200" />
  </animation>
 </tile>
 <tile id="645">
  <animation>
   <frame tileid="645" duration="200" />
   <frame tileid="646" duration="200" />
   <frame tileid="647" duration="200" />
   <frame tileid="648" duration="200" />
  </animation>
 </tile>
 <tile id="650">
  <animation>
   <frame tileid="650" duration="200" />
   <frame tileid="651" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="653" duration="200" />
  </animation>
 </tile>
 <tile id="654">
  <animation>
   <frame tileid="654" duration="200" />
   <frame tileid="655" duration="200" />
   <frame tileid="656" duration="200" />
   <frame tileid="657" duration="200" />
  </animation>
 </tile>
 <tile id="658">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="659">
  <animation>
   <frame tileid="659" duration="200" />
   <frame tileid="660" duration="200" />
   <frame tileid="661" duration="200" />
   <frame tileid="662" duration="200" />
  </animation>
 </tile>
 <tile id="663">
  <animation>
   <frame tileid="663" duration="200" />
   <frame tileid="664" duration="200" />
   <frame tileid="665" duration="200" />
   <frame tileid="666" duration="200" />
  </animation>
 </tile>
 <tile id="667">
  <animation>
   <frame tileid="667" duration="200" />
   <frame tileid="668" duration="200" />
   <frame tileid="669" duration="200" />
   <frame tileid="670" duration="200" />
  </animation>
 </tile>
 <tile id="671">
  <animation>
   <frame tileid="671" duration="200" />
   <frame tileid="672" duration="200" />
   <frame tileid="673" duration="200" />
   <frame tileid="674" duration="200" />
  </animation>
 </tile>
 <tile id="675">
  <animation>
   <frame tileid="675" duration="200" />
   <frame tileid="676" duration="200" />
   <frame tileid="677" duration="200" />
   <frame tileid="678" duration="200" />
  </animation>
 </tile>
 <tile id="679">
  <animation>
   <frame tileid="679" duration="200" />
   <frame tileid="680" duration="200" />
   <frame tileid="681" duration="200" />
   <frame tileid="682" duration="200" />
  </animation>
 </tile>
 <tile id="683">
  <animation>
   <frame tileid="683" duration="200" />
   <frame tileid="684" duration="200" />
   <frame tileid="685" duration="200" />
   <frame tileid="686" duration="200" />
  </animation>
 </tile>
 <tile id="687">
  <animation>
   <frame tileid="687" duration="200" />
   <frame tileid="688" duration="200" />
   <frame tileid="689" duration="200" />
   <frame tileid="690" duration="200" />
  </animation>
 </tile>
 <tile id="691">
  <animation>
   <frame tileid="691" duration="200" />
   <frame tileid="692" duration="200" />
   <frame tileid="693" duration="200" />
   <frame tileid="694" duration="200" />
  </animation>
 </tile>
 <tile id="695">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="695" duration="200" />
   <frame tileid="696" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="698" duration="200" />
  </animation>
 </tile>
 <tile id="699">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="699" duration="200" />
   <frame tileid="700" duration="200" />
   <frame tileid="701" duration="200" />
   <frame tileid="702" duration="200" />
  </animation>
 </tile>
 <tile id="703">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="703" duration="200" />
   <frame tileid="704" duration="200" />
   <frame tileid="705" duration="200" />
   <frame tileid="706" duration="200" />
  </animation>
 </tile>
 <tile id="707">
  <animation>
   <frame tileid="707" duration="200" />
   <frame tileid="708" duration="200" />
   <frame tileid="709" duration="200" />
   <frame tileid="710" duration="200" />
  </animation>
 </tile>
 <tile id="711">
  <animation>
   <frame tileid="711" duration="200" />
   <frame tileid="712" duration="200" />
   <frame tileid="713" duration="200" />
   <frame tileid="714" duration="200" />
  </animation>
 </tile>
 <tile id="715">
  <animation>
   <frame tileid="715" duration="200" />
   <frame tileid="716" duration="200" />
   <frame tileid="717" duration="200" />
   <frame tileid="718" duration="200" />
  </animation>
 </tile>
 <tile id="719">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="719" duration="200" />
   <frame tileid="720" duration="200" />
   <frame tileid="721" duration="200" />
   <frame tileid="722" duration="200" />
  </animation>
 </tile>
 <tile id="723">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="723" duration="200" />
   <frame tileid="724" duration="200" />
   <frame tileid="725" duration="200" />
   <frame tileid="726" duration="200" />
  </animation>
 </tile>
 <tile id="727">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="727" duration="200" />
   <frame tileid="728" duration="200" />
   <frame tileid="729" duration="200" />
   <frame tileid="730" duration="200" />
  </animation>
 </tile>
 <tile id="731">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="731" duration="200" />
   <frame tileid="732" duration="200" />
   <frame tileid="733" duration="200" />
   <frame tileid="734" duration="200" />
  </animation>
 </tile>
 <tile id="735">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="735" duration="200" />
   <frame tileid="736" duration="200" />
   <frame tileid="737" duration="200" />
   <frame tileid="738" duration="200" />
  </animation>
 </tile>
 <tile id="739">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="739" duration="200" />
   <frame tileid="740" duration="200" />
   <frame tileid="741" duration="200" />
   <frame tileid="742" duration="200" />
  </animation>
 </tile>
 <tile id="743">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="743" duration="200" />
   <frame tileid="744" duration="200" />
   <frame tileid="745" duration="200" />
   <frame tileid="746" duration="200" />
  </animation>
 </tile>
 <tile id="747">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="747" duration="200" />
   <frame tileid="748" duration="200" />
   <frame tileid="749" duration="200" />
   <frame tileid="750" duration="200" />
  </animation>
 </tile>
 <tile id="751">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="751" duration="200" />
   <frame tileid="752" duration="200" />
   <frame tileid="753" duration="200" />
   <frame tileid="754" duration="200" />
  </animation>
 </tile>
 <tile id="755">
  <animation>
   <frame tileid="755" duration="200" />
   <frame tileid="756" duration="200" />
   <frame tileid="757" duration="200" />
   <frame tileid="758" duration="200" />
  </animation>
 </tile>
 <tile id="759">
  <animation>
   <frame tileid="759" duration="200" />
   <frame tileid="760" duration="200" />
   <frame tileid="761" duration="200" />
   <frame tileid="762" duration="200" />
  </animation>
 </tile>
 <tile id="763">
  <animation>
   <frame tileid="763" duration="200" />
   <frame tileid="764" duration="200" />
   <frame tileid="765" duration="200" />
   <frame tileid="766" duration="200" />
  </animation>
 </tile>
 <tile id="767">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="767" duration="200" />
   <frame tileid="768" duration="200" />
   <frame tileid="769" duration="200" />
   <frame tileid="770" duration="200" />
  </animation>
 </tile>
 <tile id="771">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="771" duration="200" />
   <frame tileid="772" duration="200" />
   <frame tileid="773" duration="200" />
   <frame tileid="774" duration="200" />
  </animation>
 </tile>
 <tile id="775">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="775" duration="200" />
   <frame tileid="776" duration="200" />
   <frame tileid="777" duration="200" />
   <frame tileid="778" duration="200" />
  </animation>
 </tile>
 <tile id="779">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="779" duration="200" />
   <frame tileid="780" duration="200" />
   <frame tileid="781" duration="200" />
   <frame tileid="782" duration="200" />
  </animation>
 </tile>
 <tile id="783">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="783" duration="200" />
   <frame tileid="784" duration="200" />
   <frame tileid="785" duration="200" />
   <frame tileid="786" duration="200" />
  </animation>
 </tile>
 <tile id="787">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="787" duration="200" />
   <frame tileid="788" duration="200" />
   <frame tileid="789" duration="200" />
   <frame tileid="790" duration="200" />
  </animation>
 </tile>
 <tile id="791">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="791" duration="200" />
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
   <frame tileid="794" duration="200" />
  </animation>
 </tile>
 <tile id="795">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="795" duration="200" />
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
   <frame tileid="798" duration="200" />
  </animation>
 </tile>
 <tile id="799">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="799" duration="200" />
   <frame tileid="800" duration="200" />
   <frame tileid="801" duration="200" />
   <frame tileid="802" duration="200" />
  </animation>
 </tile>
 <tile id="803">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="803" duration="200" />
   <frame tileid="804" duration="200" />
   <frame tileid="805" duration="200" />
   <frame tileid="806" duration="200" />
  </animation>
 </tile>
 <tile id="807">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="807" duration="200" />
   <frame tileid="808" duration="200" />
   <frame tileid="809" duration="200" />
   <frame tileid="810" duration="200" />
  </animation>
 </tile>
 <tile id="811">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="811" duration="200" />
   <frame tileid="812" duration="200" />
   <frame tileid="813" duration="200" />
   <frame tileid="814" duration="200" />
  </animation>
 </tile>
 <tile id="815">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="815" duration="200" />
   <frame tileid="816" duration="200" />
   <frame tileid="817" duration="200" />
   <frame tileid="818" duration="200" />
  </animation>
 </tile>
 <tile id="819">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="819" duration="200" />
   <frame tileid="820" duration="200" />
   <frame tileid="821" duration="200" />
   <frame tileid="822" duration="200" />
  </animation>
 </tile>
 <tile id="823">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="823" duration="200" />
   <frame tileid="824" duration="200" />
   <frame tileid="825" duration="200" />
   <frame tileid="826" duration="200" />
  </animation>
 </tile>
 <tile id="827">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="827" duration="200" />
   <frame tileid="828" duration="200" />
   <frame tileid="829" duration="200" />
   <frame tileid="830" duration="200" />
  </animation>
 </tile>
 <tile id="831">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="831" duration="200" />
   <frame tileid="832" duration="200" />
   <frame tileid="833" duration="200" />
   <frame tileid="834" duration="200" />
  </animation>
 </tile>
 <tile id="835">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="835" duration="200" />
   <frame tileid="836" duration="200" />
   <frame tileid="837" duration="200" />
   <frame tileid="838" duration="200" />
  </animation>
 </tile>
 <tile id="839">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="839" duration="200" />
   <frame tileid="840" duration="200" />
   <frame tileid="841" duration="200" />
   <frame tileid="842" duration="200" />
  </animation>
 </tile>
 <tile id="843">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="843" duration="200" />
   <frame tileid="844" duration="200" />
   <frame tileid="845" duration="200" />
   <frame tileid="846" duration="200" />
  </animation>
 </tile>
 <tile id="847">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="847" duration="200" />
   <frame tileid="848" duration="200" />
   <frame tileid="849" duration="200" />
   <frame tileid="850" duration="200" />
  </animation>
 </tile>
 <tile id="900">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="901">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="902">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="906">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="907">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="908">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="909">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="910">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="911">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="912">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="913">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="914">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="918">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="919">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="920">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="921">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="922">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="923">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="924">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="925">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="926">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="927">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="928">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="929">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="930">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="932">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="933">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="934">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="935">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="936">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="939">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="941">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="942">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="943">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="945">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="946">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="947">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="948">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="949">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="950">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="951">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="952">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="953">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="954">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="957">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="959">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="960">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="961">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="963">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="964">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="965">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="966">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="967">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="968">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="969">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="970">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="971">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="972">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="975">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="977">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="978">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="979">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="981">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="982">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="983">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="984">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="985">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="986">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="987">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="988">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="989">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="990">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="1043">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1044">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1045">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1049">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1050">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1051">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1052">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1053">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1054">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1055">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1056">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1057">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1061">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1062">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1063">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1064">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1065">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1066">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1067">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1068">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1069">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1070">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1071">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1072">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1073">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1074">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1075">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1076">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1077">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="1078">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="71">
   <wangcolor name="grass" color="#e8684a" tile="71" probability="1" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="moss" type="corner" tile="79">
   <wangcolor name="moss" color="#e8684a" tile="79" probability="1" />
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="dust" type="corner" tile="129">
   <wangcolor name="dust" color="#e8684a" tile="129" probability="1" />
   <wangtile tileid="87" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="88" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="89" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="90" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="92" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="95" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="97" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="99" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="101" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="103" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="105" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="106" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="107" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="109" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="110" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="111" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="114" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="117" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="118" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="119" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="120" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="121" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="122" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="123" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="124" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="125" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="128" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="129" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shade" type="corner" tile="172">
   <wangcolor name="shade" color="#e8684a" tile="172" probability="1" />
   <wangtile tileid="130" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="131" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="132" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="133" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="134" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="135" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="136" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="137" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="139" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="140" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="141" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="142" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="143" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="144" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="145" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="146" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="147" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="148" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="149" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="150" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="151" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="153" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="154" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="155" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="157" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="158" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="159" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="160" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="161" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="162" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="163" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="164" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="165" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="166" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="167" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="168" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="169" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="170" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="171" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="172" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="undergrowth" type="corner" tile="215">
   <wangcolor name="undergrowth" color="#e8684a" tile="215" probability="1" />
   <wangtile tileid="173" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="174" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="175" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="176" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="177" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="178" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="179" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="180" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="181" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="182" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="183" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="184" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="185" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="186" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="187" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="188" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="189" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="190" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="191" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="192" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="193" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="194" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="195" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="196" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="197" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="198" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="199" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="200" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="201" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="202" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="203" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="204" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="205" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="206" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="207" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="208" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="209" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="210" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="211" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="213" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="214" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="215" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="258">
   <wangcolor name="path" color="#e8684a" tile="258" probability="1" />
   <wangtile tileid="216" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="217" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="218" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="219" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="220" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="221" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="222" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="223" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="224" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="225" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="226" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="229" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="230" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="231" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="232" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="233" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="234" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="235" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="236" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="237" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="238" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="239" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="240" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="241" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="242" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="244" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="245" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="246" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="247" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="248" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="249" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="250" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="251" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="252" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="253" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="254" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="258" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="259" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="260" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="261" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="262" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="263" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="265" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="mud" type="corner" tile="308">
   <wangcolor name="mud" color="#e8684a" tile="308" probability="1" />
   <wangtile tileid="266" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="267" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="268" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="269" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="270" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="271" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="272" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="274" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="275" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="277" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="278" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="280" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="281" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="282" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="283" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="284" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="285" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="286" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="287" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="288" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="289" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="290" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="291" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="292" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="293" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="294" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="295" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="296" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="298" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="299" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="300" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="301" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="302" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="306" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="307" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="308" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="309" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="310" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="311" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="312" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="313" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="314" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="soil" type="corner" tile="329">
   <wangcolor name="soil" color="#e8684a" tile="329" probability="1" />
   <wangtile tileid="315" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="316" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="317" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="318" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="319" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="320" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="321" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="322" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="323" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="324" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="325" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="326" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="327" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="328" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="329" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="372">
   <wangcolor name="paving" color="#e8684a" tile="372" probability="1" />
   <wangtile tileid="330" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="331" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="332" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="333" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="334" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="335" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="336" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="337" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="339" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="340" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="341" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="342" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="343" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="344" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="345" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="346" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="347" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="348" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="349" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="350" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="351" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="352" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="353" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="354" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="355" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="356" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="357" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="358" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="359" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="360" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="361" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="362" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="363" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="364" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="365" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="366" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="367" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="368" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="369" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="370" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="371" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="372" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="373" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="374" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="375" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="376" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="377" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="water" type="corner" tile="546">
   <wangcolor name="water" color="#e8684a" tile="546" probability="1" />
   <wangtile tileid="378" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="382" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="386" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="390" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="394" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="398" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="402" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="406" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="410" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="414" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="418" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="422" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="426" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="430" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="434" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="438" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="442" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="446" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="450" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="454" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="458" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="462" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="466" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="470" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="474" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="478" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="482" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="486" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="490" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="494" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="498" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="502" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="506" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="510" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="514" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="518" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="522" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="526" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="530" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="534" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="538" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="542" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="546" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="547" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="551" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="555" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deep" type="corner" tile="658">
   <wangcolor name="deep" color="#e8684a" tile="658" probability="1" />
   <wangtile tileid="559" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="560" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="564" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="568" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="569" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="570" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="571" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="572" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="576" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="580" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="581" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="582" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="586" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="587" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="591" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="595" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="596" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="597" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="601" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="602" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="606" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="610" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="611" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="612" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="613" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="614" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="618" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="622" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="623" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="624" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="625" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="626" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="630" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="634" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="635" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="636" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="640" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="641" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="645" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="649" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="650" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="654" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="659" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bog" type="corner" tile="658">
   <wangcolor name="bog" color="#e8684a" tile="658" probability="1" />
   <wangtile tileid="671" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="675" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="679" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="683" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="687" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="691" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="695" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="699" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="703" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="707" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="711" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="715" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="719" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="723" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="727" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="731" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="735" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="739" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="743" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="747" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="751" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="755" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="759" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="763" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="767" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="771" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="775" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="779" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="783" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="787" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="791" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="795" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="799" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="803" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="807" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="811" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="815" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="819" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="823" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="827" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="831" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="835" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="658" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="839" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="843" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="847" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="duckweed" type="corner" tile="890">
   <wangcolor name="duckweed" color="#e8684a" tile="890" probability="1" />
   <wangtile tileid="851" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="852" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="853" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="854" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="855" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="856" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="857" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="858" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="859" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="860" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="861" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="862" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="863" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="864" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="855" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="865" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="866" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="867" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="868" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="869" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="870" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="871" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="872" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="873" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="874" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="875" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="876" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="877" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="878" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="879" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="880" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="881" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="882" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="883" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="884" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="873" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="885" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="886" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="887" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="888" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="889" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="890" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="891" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="892" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="893" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="cobbles" type="corner" tile="912">
   <wangcolor name="cobbles" color="#e8684a" tile="912" probability="1" />
   <wangtile tileid="894" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="895" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="896" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="897" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="898" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="899" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="900" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="901" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="902" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="903" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="904" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="905" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="906" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="907" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="908" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="909" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="910" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="911" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="912" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="913" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="914" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="915" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="916" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="917" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="918" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="919" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="920" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="921" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="922" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="923" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="924" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="925" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="926" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="927" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="928" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="929" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="912" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="930" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="931" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="909" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="932" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="933" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="912" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="934" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="935" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="936" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="jetty" type="corner" tile="951">
   <wangcolor name="jetty" color="#e8684a" tile="951" probability="1" />
   <wangtile tileid="937" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="938" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="939" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="940" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="941" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="942" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="943" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="944" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="945" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="946" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="947" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="948" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="949" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="950" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="951" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="952" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="953" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="954" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="walk_north" type="corner" tile="969">
   <wangcolor name="walk_north" color="#e8684a" tile="969" probability="1" />
   <wangtile tileid="955" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="956" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="957" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="958" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="959" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="960" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="961" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="962" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="963" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="964" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="965" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="966" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="967" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="968" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="969" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="970" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="971" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="972" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="walk_east" type="corner" tile="987">
   <wangcolor name="walk_east" color="#e8684a" tile="987" probability="1" />
   <wangtile tileid="973" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="974" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="975" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="976" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="977" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="978" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="979" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="980" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="981" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="982" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="983" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="984" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="985" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="986" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="987" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="988" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="989" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="990" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="earth_face" type="corner" tile="1033">
   <wangcolor name="earth_face" color="#e8684a" tile="1033" probability="1" />
   <wangtile tileid="991" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="992" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="993" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="994" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="995" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="996" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="997" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="998" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="999" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1000" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1001" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1002" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1003" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1004" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1005" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1006" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1007" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1008" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1009" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1010" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1011" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1012" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1013" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1014" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1015" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1016" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1017" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1018" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1019" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1020" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1021" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1022" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1023" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1024" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1025" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1026" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1027" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1028" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1029" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1030" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1031" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1032" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1033" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1034" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1035" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1036" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass_top" type="corner" tile="71">
   <wangcolor name="grass_top" color="#e8684a" tile="71" probability="1" />
   <wangtile tileid="1037" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1038" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1039" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="1040" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1041" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1042" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="1043" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1044" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1045" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="1046" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1047" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1048" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="1049" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1050" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1051" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="1052" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1053" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1054" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="1055" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1056" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1057" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="1058" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1059" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1060" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="1061" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1062" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1063" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="1064" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1065" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1066" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="1067" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1068" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1069" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="1070" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1071" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1072" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="1073" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1074" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1075" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="1076" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1077" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="1078" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
