<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="interior" tilewidth="16" tileheight="16" tilecount="144" columns="16">
 <image source="interior.png" width="256" height="144" />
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
 <tile id="58">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="64">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="65">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="66">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="67">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="68">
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
 <tile id="72">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="steps/cloth" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="boards" type="corner" tile="48">
   <wangcolor name="boards" color="#e8684a" tile="48" probability="1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="tiles" type="corner" tile="70">
   <wangcolor name="tiles" color="#e8684a" tile="70" probability="1" />
   <wangtile tileid="56" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="57" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="58" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="59" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="60" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="61" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="62" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="63" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="64" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="66" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="67" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="red_rug" type="corner" tile="88">
   <wangcolor name="red_rug" color="#e8684a" tile="88" probability="1" />
   <wangtile tileid="74" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="75" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="77" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="78" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="blue_rug" type="corner" tile="103">
   <wangcolor name="blue_rug" color="#e8684a" tile="103" probability="1" />
   <wangtile tileid="89" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="90" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="91" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="92" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="93" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="94" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="95" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="96" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="97" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="98" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="99" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="100" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="101" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="mat" type="corner" tile="118">
   <wangcolor name="mat" color="#e8684a" tile="118" probability="1" />
   <wangtile tileid="104" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="107" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="108" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="109" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="110" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="111" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="112" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="113" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="114" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="115" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="116" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="wall_top" type="corner" tile="133">
   <wangcolor name="wall_top" color="#e8684a" tile="133" probability="1" />
   <wangtile tileid="119" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="120" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="121" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="122" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="123" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="124" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="125" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="127" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="132" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="133" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
