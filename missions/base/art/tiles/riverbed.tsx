<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="riverbed" tilewidth="16" tileheight="16" tilecount="240" columns="16">
 <image source="riverbed.png" width="256" height="240" />
 <tile id="8">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="51">
  <properties>
   <property name="footsteps" value="steps/earth" />
  </properties>
 </tile>
 <tile id="52">
  <animation>
   <frame tileid="52" duration="200" />
   <frame tileid="53" duration="200" />
   <frame tileid="54" duration="200" />
   <frame tileid="55" duration="200" />
  </animation>
 </tile>
 <tile id="56">
  <animation>
   <frame tileid="56" duration="200" />
   <frame tileid="57" duration="200" />
   <frame tileid="58" duration="200" />
   <frame tileid="59" duration="200" />
  </animation>
 </tile>
 <tile id="60">
  <animation>
   <frame tileid="60" duration="200" />
   <frame tileid="61" duration="200" />
   <frame tileid="62" duration="200" />
   <frame tileid="63" duration="200" />
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="200" />
   <frame tileid="65" duration="200" />
   <frame tileid="66" duration="200" />
   <frame tileid="67" duration="200" />
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="200" />
   <frame tileid="69" duration="200" />
   <frame tileid="70" duration="200" />
   <frame tileid="71" duration="200" />
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="200" />
   <frame tileid="73" duration="200" />
   <frame tileid="74" duration="200" />
   <frame tileid="75" duration="200" />
  </animation>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="76" duration="200" />
   <frame tileid="77" duration="200" />
   <frame tileid="78" duration="200" />
   <frame tileid="79" duration="200" />
  </animation>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="80" duration="200" />
   <frame tileid="81" duration="200" />
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
  </animation>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="84" duration="200" />
   <frame tileid="85" duration="200" />
   <frame tileid="86" duration="200" />
   <frame tileid="87" duration="200" />
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="200" />
   <frame tileid="89" duration="200" />
   <frame tileid="90" duration="200" />
   <frame tileid="91" duration="200" />
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="200" />
   <frame tileid="93" duration="200" />
   <frame tileid="94" duration="200" />
   <frame tileid="95" duration="200" />
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="200" />
   <frame tileid="97" duration="200" />
   <frame tileid="98" duration="200" />
   <frame tileid="99" duration="200" />
  </animation>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="100" duration="200" />
   <frame tileid="101" duration="200" />
   <frame tileid="102" duration="200" />
   <frame tileid="103" duration="200" />
  </animation>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="104" duration="200" />
   <frame tileid="105" duration="200" />
   <frame tileid="106" duration="200" />
   <frame tileid="107" duration="200" />
  </animation>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="108" duration="200" />
   <frame tileid="109" duration="200" />
   <frame tileid="110" duration="200" />
   <frame tileid="111" duration="200" />
  </animation>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="112" duration="200" />
   <frame tileid="113" duration="200" />
   <frame tileid="114" duration="200" />
   <frame tileid="115" duration="200" />
  </animation>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="116" duration="200" />
   <frame tileid="117" duration="200" />
   <frame tileid="118" duration="200" />
   <frame tileid="119" duration="200" />
  </animation>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="120" duration="200" />
   <frame tileid="121" duration="200" />
   <frame tileid="122" duration="200" />
   <frame tileid="123" duration="200" />
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="124" duration="200" />
   <frame tileid="125" duration="200" />
   <frame tileid="126" duration="200" />
   <frame tileid="127" duration="200" />
  </animation>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="128" duration="200" />
   <frame tileid="129" duration="200" />
   <frame tileid="130" duration="200" />
   <frame tileid="131" duration="200" />
  </animation>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="132" duration="200" />
   <frame tileid="133" duration="200" />
   <frame tileid="134" duration="200" />
   <frame tileid="135" duration="200" />
  </animation>
 </tile>
 <tile id="136">
  <animation>
   <frame tileid="136" duration="200" />
   <frame tileid="137" duration="200" />
   <frame tileid="138" duration="200" />
   <frame tileid="139" duration="200" />
  </animation>
 </tile>
 <tile id="140">
  <animation>
   <frame tileid="140" duration="200" />
   <frame tileid="141" duration="200" />
   <frame tileid="142" duration="200" />
   <frame tileid="143" duration="200" />
  </animation>
 </tile>
 <tile id="144">
  <animation>
   <frame tileid="144" duration="200" />
   <frame tileid="145" duration="200" />
   <frame tileid="146" duration="200" />
   <frame tileid="147" duration="200" />
  </animation>
 </tile>
 <tile id="148">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="148" duration="200" />
   <frame tileid="149" duration="200" />
   <frame tileid="150" duration="200" />
   <frame tileid="151" duration="200" />
  </animation>
 </tile>
 <tile id="152">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="152" duration="200" />
   <frame tileid="153" duration="200" />
   <frame tileid="154" duration="200" />
   <frame tileid="155" duration="200" />
  </animation>
 </tile>
 <tile id="156">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="156" duration="200" />
   <frame tileid="157" duration="200" />
   <frame tileid="158" duration="200" />
   <frame tileid="159" duration="200" />
  </animation>
 </tile>
 <tile id="160">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="160" duration="200" />
   <frame tileid="161" duration="200" />
   <frame tileid="162" duration="200" />
   <frame tileid="163" duration="200" />
  </animation>
 </tile>
 <tile id="164">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="164" duration="200" />
   <frame tileid="165" duration="200" />
   <frame tileid="166" duration="200" />
   <frame tileid="167" duration="200" />
  </animation>
 </tile>
 <tile id="168">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="168" duration="200" />
   <frame tileid="169" duration="200" />
   <frame tileid="170" duration="200" />
   <frame tileid="171" duration="200" />
  </animation>
 </tile>
 <tile id="172">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="172" duration="200" />
   <frame tileid="173" duration="200" />
   <frame tileid="174" duration="200" />
   <frame tileid="175" duration="200" />
  </animation>
 </tile>
 <tile id="176">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="176" duration="200" />
   <frame tileid="177" duration="200" />
   <frame tileid="178" duration="200" />
   <frame tileid="179" duration="200" />
  </animation>
 </tile>
 <tile id="180">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="180" duration="200" />
   <frame tileid="181" duration="200" />
   <frame tileid="182" duration="200" />
   <frame tileid="183" duration="200" />
  </animation>
 </tile>
 <tile id="184">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="184" duration="200" />
   <frame tileid="185" duration="200" />
   <frame tileid="186" duration="200" />
   <frame tileid="187" duration="200" />
  </animation>
 </tile>
 <tile id="188">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="188" duration="200" />
   <frame tileid="189" duration="200" />
   <frame tileid="190" duration="200" />
   <frame tileid="191" duration="200" />
  </animation>
 </tile>
 <tile id="192">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="192" duration="200" />
   <frame tileid="193" duration="200" />
   <frame tileid="194" duration="200" />
   <frame tileid="195" duration="200" />
  </animation>
 </tile>
 <tile id="196">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="196" duration="200" />
   <frame tileid="197" duration="200" />
   <frame tileid="198" duration="200" />
   <frame tileid="199" duration="200" />
  </animation>
 </tile>
 <tile id="200">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="200" duration="200" />
   <frame tileid="201" duration="200" />
   <frame tileid="202" duration="200" />
   <frame tileid="203" duration="200" />
  </animation>
 </tile>
 <tile id="204">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="204" duration="200" />
   <frame tileid="205" duration="200" />
   <frame tileid="206" duration="200" />
   <frame tileid="207" duration="200" />
  </animation>
 </tile>
 <tile id="208">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="208" duration="200" />
   <frame tileid="209" duration="200" />
   <frame tileid="210" duration="200" />
   <frame tileid="211" duration="200" />
  </animation>
 </tile>
 <tile id="212">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="212" duration="200" />
   <frame tileid="213" duration="200" />
   <frame tileid="214" duration="200" />
   <frame tileid="215" duration="200" />
  </animation>
 </tile>
 <tile id="216">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="216" duration="200" />
   <frame tileid="217" duration="200" />
   <frame tileid="218" duration="200" />
   <frame tileid="219" duration="200" />
  </animation>
 </tile>
 <tile id="220">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="221" duration="200" />
   <frame tileid="222" duration="200" />
   <frame tileid="223" duration="200" />
   <frame tileid="224" duration="200" />
  </animation>
 </tile>
 <tile id="225">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="225" duration="200" />
   <frame tileid="226" duration="200" />
   <frame tileid="227" duration="200" />
   <frame tileid="228" duration="200" />
  </animation>
 </tile>
 <tile id="229">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="229" duration="200" />
   <frame tileid="230" duration="200" />
   <frame tileid="231" duration="200" />
   <frame tileid="232" duration="200" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="riverbed" type="corner" tile="44">
   <wangcolor name="riverbed" color="#e8684a" tile="44" probability="1" />
   <wangtile tileid="2" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="3" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="4" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="5" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="6" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="7" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="8" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="9" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="10" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="11" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="12" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="13" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="14" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="15" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="16" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="17" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="18" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="21" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="22" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="23" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="24" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="25" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="26" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="27" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="28" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="29" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="30" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="31" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="32" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="33" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="34" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="35" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="36" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="37" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="38" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="brook" type="corner" tile="220">
   <wangcolor name="brook" color="#e8684a" tile="220" probability="1" />
   <wangtile tileid="52" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="56" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="72" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="84" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="88" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="100" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="104" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="124" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="128" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="132" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="136" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="140" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="144" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="148" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="156" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="160" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="164" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="168" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="176" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="180" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="184" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="188" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="192" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="196" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="200" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="204" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="212" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="216" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="220" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="221" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="229" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
