<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="mountain" tilewidth="16" tileheight="16" tilecount="944" columns="16">
 <image source="mountain.png" width="256" height="944" />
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
 <tile id="2">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="footsteps" value="steps/wood" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="footsteps" value="steps/wood" />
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
  <animation>
   <frame tileid="36" duration="200" />
   <frame tileid="37" duration="200" />
   <frame tileid="38" duration="200" />
   <frame tileid="39" duration="200" />
  </animation>
 </tile>
 <tile id="40">
  <animation>
   <frame tileid="40" duration="200" />
   <frame tileid="41" duration="200" />
   <frame tileid="42" duration="200" />
   <frame tileid="43" duration="200" />
  </animation>
 </tile>
 <tile id="44">
  <animation>
   <frame tileid="44" duration="200" />
   <frame tileid="45" duration="200" />
   <frame tileid="46" duration="200" />
   <frame tileid="47" duration="200" />
  </animation>
 </tile>
 <tile id="48">
  <animation>
   <frame tileid="48" duration="200" />
   <frame tileid="49" duration="200" />
   <frame tileid="50" duration="200" />
   <frame tileid="51" duration="200" />
  </animation>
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
  <animation>
   <frame tileid="76" duration="200" />
   <frame tileid="77" duration="200" />
   <frame tileid="78" duration="200" />
   <frame tileid="79" duration="200" />
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="200" />
   <frame tileid="81" duration="200" />
   <frame tileid="82" duration="200" />
   <frame tileid="83" duration="200" />
  </animation>
 </tile>
 <tile id="84">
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
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="131">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="144">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="145">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="146">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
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
 <tile id="153">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="160">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="161">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="162">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="163">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="164">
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
 <tile id="210">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="211">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="212">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="213">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="214">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="215">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="216">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="217">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="218">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="219">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="220">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="221">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="222">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="223">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="224">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="225">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="226">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="227">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="228">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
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
 <tile id="235">
  <properties>
   <property name="footsteps" value="steps/stone" />
  </properties>
 </tile>
 <tile id="675">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="676">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="677">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="681">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="682">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="683">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="684">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="685">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="686">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="687">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="688">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="689">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="693">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="694">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="695">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="696">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="697">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="698">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="699">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="700">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="701">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="702">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="703">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="704">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="705">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="706">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="707">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="708">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="709">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="710">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="711">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="712">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="713">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="714">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="715">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="716">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="717">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="718">
  <properties>
   <property name="footsteps" value="steps/turf" />
  </properties>
 </tile>
 <tile id="725">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="726">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="727">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="731">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="732">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="733">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="734">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="735">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="736">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="737">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="738">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="739">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="743">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="744">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="745">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="746">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="747">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="748">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="749">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="750">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="751">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="752">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="753">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="754">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="755">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="756">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="757">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="758">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="759">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="760">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="761">
  <properties>
   <property name="footsteps" value="steps/gravel" />
  </properties>
 </tile>
 <tile id="762">
  <animation>
   <frame tileid="762" duration="200" />
   <frame tileid="763" duration="200" />
   <frame tileid="764" duration="200" />
   <frame tileid="765" duration="200" />
  </animation>
 </tile>
 <tile id="766">
  <animation>
   <frame tileid="766" duration="200" />
   <frame tileid="767" duration="200" />
   <frame tileid="768" duration="200" />
   <frame tileid="769" duration="200" />
  </animation>
 </tile>
 <tile id="770">
  <animation>
   <frame tileid="770" duration="200" />
   <frame tileid="771" duration="200" />
   <frame tileid="772" duration="200" />
   <frame tileid="773" duration="200" />
  </animation>
 </tile>
 <tile id="774">
  <animation>
   <frame tileid="774" duration="200" />
   <frame tileid="775" duration="200" />
   <frame tileid="776" duration="200" />
   <frame tileid="777" duration="200" />
  </animation>
 </tile>
 <tile id="778">
  <animation>
   <frame tileid="778" duration="200" />
   <frame tileid="779" duration="200" />
   <frame tileid="780" duration="200" />
   <frame tileid="781" duration="200" />
  </animation>
 </tile>
 <tile id="782">
  <animation>
   <frame tileid="782" duration="200" />
   <frame tileid="783" duration="200" />
   <frame tileid="784" duration="200" />
   <frame tileid="785" duration="200" />
  </animation>
 </tile>
 <tile id="786">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="786" duration="200" />
   <frame tileid="787" duration="200" />
   <frame tileid="788" duration="200" />
   <frame tileid="789" duration="200" />
  </animation>
 </tile>
 <tile id="790">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="790" duration="200" />
   <frame tileid="791" duration="200" />
   <frame tileid="792" duration="200" />
   <frame tileid="793" duration="200" />
  </animation>
 </tile>
 <tile id="794">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="794" duration="200" />
   <frame tileid="795" duration="200" />
   <frame tileid="796" duration="200" />
   <frame tileid="797" duration="200" />
  </animation>
 </tile>
 <tile id="798">
  <animation>
   <frame tileid="798" duration="200" />
   <frame tileid="799" duration="200" />
   <frame tileid="800" duration="200" />
   <frame tileid="801" duration="200" />
  </animation>
 </tile>
 <tile id="802">
  <animation>
   <frame tileid="802" duration="200" />
   <frame tileid="803" duration="200" />
   <frame tileid="804" duration="200" />
   <frame tileid="805" duration="200" />
  </animation>
 </tile>
 <tile id="806">
  <animation>
   <frame tileid="806" duration="200" />
   <frame tileid="807" duration="200" />
   <frame tileid="808" duration="200" />
   <frame tileid="809" duration="200" />
  </animation>
 </tile>
 <tile id="810">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="810" duration="200" />
   <frame tileid="811" duration="200" />
   <frame tileid="812" duration="200" />
   <frame tileid="813" duration="200" />
  </animation>
 </tile>
 <tile id="814">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="814" duration="200" />
   <frame tileid="815" duration="200" />
   <frame tileid="816" duration="200" />
   <frame tileid="817" duration="200" />
  </animation>
 </tile>
 <tile id="818">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="818" duration="200" />
   <frame tileid="819" duration="200" />
   <frame tileid="820" duration="200" />
   <frame tileid="821" duration="200" />
  </animation>
 </tile>
 <tile id="822">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="822" duration="200" />
   <frame tileid="823" duration="200" />
   <frame tileid="824" duration="200" />
   <frame tileid="825" duration="200" />
  </animation>
 </tile>
 <tile id="826">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="826" duration="200" />
   <frame tileid="827" duration="200" />
   <frame tileid="828" duration="200" />
   <frame tileid="829" duration="200" />
  </animation>
 </tile>
 <tile id="830">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="830" duration="200" />
   <frame tileid="831" duration="200" />
   <frame tileid="832" duration="200" />
   <frame tileid="833" duration="200" />
  </animation>
 </tile>
 <tile id="834">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="834" duration="200" />
   <frame tileid="835" duration="200" />
   <frame tileid="836" duration="200" />
   <frame tileid="837" duration="200" />
  </animation>
 </tile>
 <tile id="838">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="838" duration="200" />
   <frame tileid="839" duration="200" />
   <frame tileid="840" duration="200" />
   <frame tileid="841" duration="200" />
  </animation>
 </tile>
 <tile id="842">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="842" duration="200" />
   <frame tileid="843" duration="200" />
   <frame tileid="844" duration="200" />
   <frame tileid="845" duration="200" />
  </animation>
 </tile>
 <tile id="846">
  <animation>
   <frame tileid="846" duration="200" />
   <frame tileid="847" duration="200" />
   <frame tileid="848" duration="200" />
   <frame tileid="849" duration="200" />
  </animation>
 </tile>
 <tile id="850">
  <animation>
   <frame tileid="850" duration="200" />
   <frame tileid="851" duration="200" />
   <frame tileid="852" duration="200" />
   <frame tileid="853" duration="200" />
  </animation>
 </tile>
 <tile id="854">
  <animation>
   <frame tileid="854" duration="200" />
   <frame tileid="855" duration="200" />
   <frame tileid="856" duration="200" />
   <frame tileid="857" duration="200" />
  </animation>
 </tile>
 <tile id="858">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="858" duration="200" />
   <frame tileid="859" duration="200" />
   <frame tileid="860" duration="200" />
   <frame tileid="861" duration="200" />
  </animation>
 </tile>
 <tile id="862">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="862" duration="200" />
   <frame tileid="863" duration="200" />
   <frame tileid="864" duration="200" />
   <frame tileid="865" duration="200" />
  </animation>
 </tile>
 <tile id="866">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="866" duration="200" />
   <frame tileid="867" duration="200" />
   <frame tileid="868" duration="200" />
   <frame tileid="869" duration="200" />
  </animation>
 </tile>
 <tile id="870">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="870" duration="200" />
   <frame tileid="871" duration="200" />
   <frame tileid="872" duration="200" />
   <frame tileid="873" duration="200" />
  </animation>
 </tile>
 <tile id="874">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="874" duration="200" />
   <frame tileid="875" duration="200" />
   <frame tileid="876" duration="200" />
   <frame tileid="877" duration="200" />
  </animation>
 </tile>
 <tile id="878">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="878" duration="200" />
   <frame tileid="879" duration="200" />
   <frame tileid="880" duration="200" />
   <frame tileid="881" duration="200" />
  </animation>
 </tile>
 <tile id="882">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="882" duration="200" />
   <frame tileid="883" duration="200" />
   <frame tileid="884" duration="200" />
   <frame tileid="885" duration="200" />
  </animation>
 </tile>
 <tile id="886">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="886" duration="200" />
   <frame tileid="887" duration="200" />
   <frame tileid="888" duration="200" />
   <frame tileid="889" duration="200" />
  </animation>
 </tile>
 <tile id="890">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="890" duration="200" />
   <frame tileid="891" duration="200" />
   <frame tileid="892" duration="200" />
   <frame tileid="893" duration="200" />
  </animation>
 </tile>
 <tile id="894">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="894" duration="200" />
   <frame tileid="895" duration="200" />
   <frame tileid="896" duration="200" />
   <frame tileid="897" duration="200" />
  </animation>
 </tile>
 <tile id="898">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="898" duration="200" />
   <frame tileid="899" duration="200" />
   <frame tileid="900" duration="200" />
   <frame tileid="901" duration="200" />
  </animation>
 </tile>
 <tile id="902">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="902" duration="200" />
   <frame tileid="903" duration="200" />
   <frame tileid="904" duration="200" />
   <frame tileid="905" duration="200" />
  </animation>
 </tile>
 <tile id="906">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="906" duration="200" />
   <frame tileid="907" duration="200" />
   <frame tileid="908" duration="200" />
   <frame tileid="909" duration="200" />
  </animation>
 </tile>
 <tile id="910">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="910" duration="200" />
   <frame tileid="911" duration="200" />
   <frame tileid="912" duration="200" />
   <frame tileid="913" duration="200" />
  </animation>
 </tile>
 <tile id="914">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="914" duration="200" />
   <frame tileid="915" duration="200" />
   <frame tileid="916" duration="200" />
   <frame tileid="917" duration="200" />
  </animation>
 </tile>
 <tile id="918">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="918" duration="200" />
   <frame tileid="919" duration="200" />
   <frame tileid="920" duration="200" />
   <frame tileid="921" duration="200" />
  </animation>
 </tile>
 <tile id="922">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="922" duration="200" />
   <frame tileid="923" duration="200" />
   <frame tileid="924" duration="200" />
   <frame tileid="925" duration="200" />
  </animation>
 </tile>
 <tile id="926">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="926" duration="200" />
   <frame tileid="927" duration="200" />
   <frame tileid="928" duration="200" />
   <frame tileid="929" duration="200" />
  </animation>
 </tile>
 <tile id="930">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
 </tile>
 <tile id="931">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="931" duration="200" />
   <frame tileid="932" duration="200" />
   <frame tileid="933" duration="200" />
   <frame tileid="934" duration="200" />
  </animation>
 </tile>
 <tile id="935">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="935" duration="200" />
   <frame tileid="936" duration="200" />
   <frame tileid="937" duration="200" />
   <frame tileid="938" duration="200" />
  </animation>
 </tile>
 <tile id="939">
  <properties>
   <property name="footsteps" value="steps/water" />
  </properties>
  <animation>
   <frame tileid="939" duration="200" />
   <frame tileid="940" duration="200" />
   <frame tileid="941" duration="200" />
   <frame tileid="942" duration="200" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="rock_face" type="corner" tile="665">
   <wangcolor name="rock_face" color="#e8684a" tile="665" probability="1" />
   <wangtile tileid="623" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="624" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="625" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="626" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="627" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="628" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="629" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="630" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="632" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="633" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="634" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="635" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="636" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="637" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="638" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="639" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="640" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="641" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="642" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="643" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="644" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="645" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="646" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="647" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="648" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="649" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="650" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="651" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="652" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="653" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="654" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="655" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="656" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="657" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="658" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="659" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="660" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="661" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="662" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="663" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="664" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="665" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="666" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="667" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="668" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="moss_top" type="corner" tile="711">
   <wangcolor name="moss_top" color="#e8684a" tile="711" probability="1" />
   <wangtile tileid="669" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="670" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="671" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="672" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="673" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="674" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="675" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="676" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="677" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="678" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="679" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="680" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="681" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="682" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="683" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="684" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="685" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="686" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="687" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="688" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="689" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="690" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="691" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="692" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="693" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="694" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="695" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="696" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="697" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="698" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="699" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="700" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="701" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="702" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="703" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="704" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="705" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="706" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="707" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="708" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="709" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="710" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="711" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="712" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="713" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="714" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="715" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="716" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="717" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="718" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="scree" type="corner" tile="737">
   <wangcolor name="scree" color="#e8684a" tile="737" probability="1" />
   <wangtile tileid="719" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="720" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="721" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="722" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="723" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="724" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="725" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="726" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="727" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="728" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="729" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="730" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="731" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="732" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="733" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="734" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="735" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="736" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="737" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="738" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="739" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="740" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="741" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="742" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="743" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="744" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="745" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="746" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="747" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="748" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="749" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="750" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="751" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="752" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="753" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="754" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="737" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="755" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="756" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="734" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="757" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="758" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="737" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="760" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="761" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="stream" type="corner" tile="930">
   <wangcolor name="stream" color="#e8684a" tile="930" probability="1" />
   <wangtile tileid="762" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="766" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="770" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="774" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="778" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="782" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="786" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="790" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="794" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="798" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="802" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="806" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="810" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="814" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="818" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="822" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="826" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="830" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="834" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="838" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="842" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="846" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="850" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="854" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="858" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="862" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="866" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="870" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="874" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="878" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="882" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="886" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="890" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="894" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="898" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="902" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="906" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="910" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="914" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="918" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="922" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="926" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="930" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="931" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="935" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="939" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
