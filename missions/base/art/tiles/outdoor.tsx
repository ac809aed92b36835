<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="outdoor" tilewidth="16" tileheight="16" tilecount="896" columns="16">
 <image source="outdoor.png" width="256" height="896" />
 <tile id="15">
  <animation>
   <frame tileid="15" duration="200" />
   <frame tileid="16" duration="200" />
   <frame tileid="17" duration="200" />
   <frame tileid="18" duration="200" />
  </animation>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="200" />
   <frame tileid="20" duration="200" />
   <frame tileid="21" duration="200" />
   <frame tileid="22" duration="200" />
  </animation>
 </tile>
 <tile id="23">
  <animation>
   <frame tileid="23" duration="200" />
   <frame tileid="24" duration="200" />
   <frame tileid="25" duration="200" />
   <frame tileid="26" duration="200" />
  </animation>
 </tile>
 <tile id="306">
  <animation>
   <frame tileid="306" duration="200" />
   <frame tileid="307" duration="200" />
   <frame tileid="308" duration="200" />
   <frame tileid="309" duration="200" />
  </animation>
 </tile>
 <tile id="310">
  <animation>
   <frame tileid="310" duration="200" />
   <frame tileid="311" duration="200" />
   <frame tileid="312" duration="200" />
   <frame tileid="313" duration="200" />
  </animation>
 </tile>
 <tile id="314">
  <animation>
   <frame tileid="314" duration="200" />
   <frame tileid="315" duration="200" />
   <frame tileid="316" duration="200" />
   <frame tileid="317" duration="200" />
  </animation>
 </tile>
 <tile id="318">
  <animation>
   <frame tileid="318" duration="200" />
   <frame tileid="319" duration="200" />
   <frame tileid="320" duration="200" />
   <frame tileid="321" duration="200" />
  </animation>
 </tile>
 <tile id="322">
  <animation>
   <frame tileid="322" duration="200" />
   <frame tileid="323" duration="200" />
   <frame tileid="324" duration="200" />
   <frame tileid="325" duration="200" />
  </animation>
 </tile>
 <tile id="326">
  <animation>
   <frame tileid="326" duration="200" />
   <frame tileid="327" duration="200" />
   <frame tileid="328" duration="200" />
   <frame tileid="329" duration="200" />
  </animation>
 </tile>
 <tile id="330">
  <animation>
   <frame tileid="330" duration="200" />
   <frame tileid="331" duration="200" />
   <frame tileid="332" duration="200" />
   <frame tileid="333" duration="200" />
  </animation>
 </tile>
 <tile id="334">
  <animation>
   <frame tileid="334" duration="200" />
   <frame tileid="335" duration="200" />
   <frame tileid="336" duration="200" />
   <frame tileid="337" duration="200" />
  </animation>
 </tile>
 <tile id="338">
  <animation>
   <frame tileid="338" duration="200" />
   <frame tileid="339" duration="200" />
   <frame tileid="340" duration="200" />
   <frame tileid="341" duration="200" />
  </animation>
 </tile>
 <tile id="342">
  <animation>
   <frame tileid="342" duration="200" />
   <frame tileid="343" duration="200" />
   <frame tileid="344" duration="200" />
   <frame tileid="345" duration="200" />
  </animation>
 </tile>
 <tile id="346">
  <animation>
   <frame tileid="346" duration="200" />
   <frame tileid="347" duration="200" />
   <frame tileid="348" duration="200" />
   <frame tileid="349" duration="200" />
  </animation>
 </tile>
 <tile id="350">
  <animation>
   <frame tileid="350" duration="200" />
   <frame tileid="351" duration="200" />
   <frame tileid="352" duration="200" />
   <frame tileid="353" duration="200" />
  </animation>
 </tile>
 <tile id="354">
  <animation>
   <frame tileid="354" duration="200" />
   <frame tileid="355" duration="200" />
   <frame tileid="356" duration="200" />
   <frame tileid="357" duration="200" />
  </animation>
 </tile>
 <tile id="358">
  <animation>
   <frame tileid="358" duration="200" />
   <frame tileid="359" duration="200" />
   <frame tileid="360" duration="200" />
   <frame tileid="361" duration="200" />
  </animation>
 </tile>
 <tile id="362">
  <animation>
   <frame tileid="362" duration="200" />
   <frame tileid="363" duration="200" />
   <frame tileid="364" duration="200" />
   <frame tileid="365" duration="200" />
  </animation>
 </tile>
 <tile id="366">
  <animation>
   <frame tileid="366" duration="200" />
   <frame tileid="367" duration="200" />
   <frame tileid="368" duration="200" />
   <frame tileid="369" duration="200" />
  </animation>
 </tile>
 <tile id="370">
  <animation>
   <frame tileid="370" duration="200" />
   <frame tileid="371" duration="200" />
   <frame tileid="372" duration="200" />
   <frame tileid="373" duration="200" />
  </animation>
 </tile>
 <tile id="374">
  <animation>
   <frame tileid="374" duration="200" />
   <frame tileid="375" duration="200" />
   <frame tileid="376" duration="200" />
   <frame tileid="377" duration="200" />
  </animation>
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
  <animation>
   <frame tileid="402" duration="200" />
   <frame tileid="403" duration="200" />
   <frame tileid="404" duration="200" />
   <frame tileid="405" duration="200" />
  </animation>
 </tile>
 <tile id="406">
  <animation>
   <frame tileid="406" duration="200" />
   <frame tileid="407" duration="200" />
   <frame tileid="408" duration="200" />
   <frame tileid="409" duration="200" />
  </animation>
 </tile>
 <tile id="410">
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
  <animation>
   <frame tileid="426" duration="200" />
   <frame tileid="427" duration="200" />
   <frame tileid="428" duration="200" />
   <frame tileid="429" duration="200" />
  </animation>
 </tile>
 <tile id="430">
  <animation>
   <frame tileid="430" duration="200" />
   <frame tileid="431" duration="200" />
   <frame tileid="432" duration="200" />
   <frame tileid="433" duration="200" />
  </animation>
 </tile>
 <tile id="434">
  <animation>
   <frame tileid="434" duration="200" />
   <frame tileid="435" duration="200" />
   <frame tileid="436" duration="200" />
   <frame tileid="437" duration="200" />
  </animation>
 </tile>
 <tile id="438">
  <animation>
   <frame tileid="438" duration="200" />
   <frame tileid="439" duration="200" />
   <frame tileid="440" duration="200" />
   <frame tileid="441" duration="200" />
  </animation>
 </tile>
 <tile id="442">
  <animation>
   <frame tileid="442" duration="200" />
   <frame tileid="443" duration="200" />
   <frame tileid="444" duration="200" />
   <frame tileid="445" duration="200" />
  </animation>
 </tile>
 <tile id="446">
  <animation>
   <frame tileid="446" duration="200" />
   <frame tileid="447" duration="200" />
   <frame tileid="448" duration="200" />
   <frame tileid="449" duration="200" />
  </animation>
 </tile>
 <tile id="450">
  <animation>
   <frame tileid="450" duration="200" />
   <frame tileid="451" duration="200" />
   <frame tileid="452" duration="200" />
   <frame tileid="453" duration="200" />
  </animation>
 </tile>
 <tile id="454">
  <animation>
   <frame tileid="454" duration="200" />
   <frame tileid="455" duration="200" />
   <frame tileid="456" duration="200" />
   <frame tileid="457" duration="200" />
  </animation>
 </tile>
 <tile id="458">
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
 <tile id="475">
  <animation>
   <frame tileid="475" duration="200" />
   <frame tileid="476" duration="200" />
   <frame tileid="477" duration="200" />
   <frame tileid="478" duration="200" />
  </animation>
 </tile>
 <tile id="479">
  <animation>
   <frame tileid="479" duration="200" />
   <frame tileid="480" duration="200" />
   <frame tileid="481" duration="200" />
   <frame tileid="482" duration="200" />
  </animation>
 </tile>
 <tile id="483">
  <animation>
   <frame tileid="483" duration="200" />
   <frame tileid="484" duration="200" />
   <frame tileid="485" duration="200" />
   <frame tileid="486" duration="200" />
  </animation>
 </tile>
 <tile id="488">
  <animation>
   <frame tileid="488" duration="200" />
   <frame tileid="489" duration="200" />
   <frame tileid="490" duration="200" />
   <frame tileid="491" duration="200" />
  </animation>
 </tile>
 <tile id="492">
  <animation>
   <frame tileid="492" duration="200" />
   <frame tileid="493" duration="200" />
   <frame tileid="494" duration="200" />
   <frame tileid="495" duration="200" />
  </animation>
 </tile>
 <tile id="500">
  <animation>
   <frame tileid="500" duration="200" />
   <frame tileid="501" duration="200" />
   <frame tileid="502" duration="200" />
   <frame tileid="503" duration="200" />
  </animation>
 </tile>
 <tile id="504">
  <animation>
   <frame tileid="504" duration="200" />
   <frame tileid="505" duration="200" />
   <frame tileid="506" duration="200" />
   <frame tileid="507" duration="200" />
  </animation>
 </tile>
 <tile id="510">
  <animation>
   <frame tileid="510" duration="200" />
   <frame tileid="511" duration="200" />
   <frame tileid="512" duration="200" />
   <frame tileid="513" duration="200" />
  </animation>
 </tile>
 <tile id="515">
  <animation>
   <frame tileid="515" duration="200" />
   <frame tileid="516" duration="200" />
   <frame tileid="517" duration="200" />
   <frame tileid="518" duration="200" />
  </animation>
 </tile>
 <tile id="519">
  <animation>
   <frame tileid="519" duration="200" />
   <frame tileid="520" duration="200" />
   <frame tileid="521" duration="200" />
   <frame tileid="522" duration="200" />
  </animation>
 </tile>
 <tile id="525">
  <animation>
   <frame tileid="525" duration="200" />
   <frame tileid="526" duration="200" />
   <frame tileid="527" duration="200" />
   <frame tileid="528" duration="200" />
  </animation>
 </tile>
 <tile id="530">
  <animation>
   <frame tileid="530" duration="200" />
   <frame tileid="531" duration="200" />
   <frame tileid="532" duration="200" />
   <frame tileid="533" duration="200" />
  </animation>
 </tile>
 <tile id="534">
  <animation>
   <frame tileid="534" duration="200" />
   <frame tileid="535" duration="200" />
   <frame tileid="536" duration="200" />
   <frame tileid="537" duration="200" />
  </animation>
 </tile>
 <tile id="542">
  <animation>
   <frame tileid="542" duration="200" />
   <frame tileid="543" duration="200" />
   <frame tileid="544" duration="200" />
   <frame tileid="545" duration="200" />
  </animation>
 </tile>
 <tile id="546">
  <animation>
   <frame tileid="546" duration="200" />
   <frame tileid="547" duration="200" />
   <frame tileid="548" duration="200" />
   <frame tileid="549" duration="200" />
  </animation>
 </tile>
 <tile id="554">
  <animation>
   <frame tileid="554" duration="200" />
   <frame tileid="555" duration="200" />
   <frame tileid="556" duration="200" />
   <frame tileid="557" duration="200" />
  </animation>
 </tile>
 <tile id="558">
  <animation>
   <frame tileid="558" duration="200" />
   <frame tileid="559" duration="200" />
   <frame tileid="560" duration="200" />
   <frame tileid="561" duration="200" />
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
 <tile id="569">
  <animation>
   <frame tileid="569" duration="200" />
   <frame tileid="570" duration="200" />
   <frame tileid="571" duration="200" />
   <frame tileid="572" duration="200" />
  </animation>
 </tile>
 <tile id="573">
  <animation>
   <frame tileid="573" duration="200" />
   <frame tileid="574" duration="200" />
   <frame tileid="575" duration="200" />
   <frame tileid="576" duration="200" />
  </animation>
 </tile>
 <tile id="578">
  <animation>
   <frame tileid="578" duration="200" />
   <frame tileid="579" duration="200" />
   <frame tileid="580" duration="200" />
   <frame tileid="581" duration="200" />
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
 <tile id="595">
  <animation>
   <frame tileid="595" duration="200" />
   <frame tileid="596" duration="200" />
   <frame tileid="597" duration="200" />
   <frame tileid="598" duration="200" />
  </animation>
 </tile>
 <tile id="599">
  <animation>
   <frame tileid="599" duration="200" />
   <frame tileid="600" duration="200" />
   <frame tileid="601" duration="200" />
   <frame tileid="602" duration="200" />
  </animation>
 </tile>
 <tile id="603">
  <animation>
   <frame tileid="603" duration="200" />
   <frame tileid="604" duration="200" />
   <frame tileid="605" duration="200" />
   <frame tileid="606" duration="200" />
  </animation>
 </tile>
 <tile id="607">
  <animation>
   <frame tileid="607" duration="200" />
   <frame tileid="608" duration="200" />
   <frame tileid="609" duration="200" />
   <frame tileid="610" duration="200" />
  </animation>
 </tile>
 <tile id="611">
  <animation>
   <frame tileid="611" duration="200" />
   <frame tileid="612" duration="200" />
   <frame tileid="613" duration="200" />
   <frame tileid="614" duration="200" />
  </animation>
 </tile>
 <tile id="615">
  <animation>
   <frame tileid="615" duration="200" />
   <frame tileid="616" duration="200" />
   <frame tileid="617" duration="200" />
   <frame tileid="618" duration="200" />
  </animation>
 </tile>
 <tile id="619">
  <animation>
   <frame tileid="619" duration="200" />
   <frame tileid="620" duration="200" />
   <frame tileid="621" duration="200" />
   <frame tileid="622" duration="200" />
  </animation>
 </tile>
 <tile id="623">
  <animation>
   <frame tileid="623" duration="200" />
   <frame tileid="624" duration="200" />
   <frame tileid="625" duration="200" />
   <frame tileid="626" duration="200" />
  </animation>
 </tile>
 <tile id="627">
  <animation>
   <frame tileid="627" duration="200" />
   <frame tileid="628" duration="200" />
   <frame tileid="629" duration="200" />
   <frame tileid="630" duration="200" />
  </animation>
 </tile>
 <tile id="631">
  <animation>
   <frame tileid="631" duration="200" />
   <frame tileid="632" duration="200" />
   <frame tileid="633" duration="200" />
   <frame tileid="634" duration="200" />
  </animation>
 </tile>
 <tile id="635">
  <animation>
   <frame tileid="635" duration="200" />
   <frame tileid="636" duration="200" />
   <frame tileid="637" duration="200" />
   <frame tileid="638" duration="200" />
  </animation>
 </tile>
 <tile id="639">
  <animation>
   <frame tileid="639" duration="200" />
   <frame tileid="640" duration="200" />
   <frame tileid="641" duration="200" />
   <frame tileid="642" duration="200" />
  </animation>
 </tile>
 <tile id="643">
  <animation>
   <frame tileid="643" duration="200" />
   <frame tileid="644" duration="200" />
   <frame tileid="645" duration="200" />
   <frame tileid="646" duration="200" />
  </animation>
 </tile>
 <tile id="647">
  <animation>
   <frame tileid="647" duration="200" />
   <frame tileid="648" duration="200" />
   <frame tileid="649" duration="200" />
   <frame tileid="650" duration="200" />
  </animation>
 </tile>
 <tile id="651">
  <animation>
   <frame tileid="651" duration="200" />
   <frame tileid="652" duration="200" />
   <frame tileid="653" duration="200" />
   <frame tileid="654" duration="200" />
  </animation>
 </tile>
 <tile id="655">
  <animation>
   <frame tileid="655" duration="200" />
   <frame tileid="656" duration="200" />
   <frame tileid="657" duration="200" />
   <frame tileid="658" duration="200" />
  </animation>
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
  <animation>
   <frame tileid="695" duration="200" />
   <frame tileid="696" duration="200" />
   <frame tileid="697" duration="200" />
   <frame tileid="698" duration="200" />
  </animation>
 </tile>
 <tile id="699">
  <animation>
   <frame tileid="699" duration="200" />
   <frame tileid="700" duration="200" />
   <frame tileid="701" duration="200" />
   <frame tileid="702" duration="200" />
  </animation>
 </tile>
 <tile id="703">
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
  <animation>
   <frame tileid="719" duration="200" />
   <frame tileid="720" duration="200" />
   <frame tileid="721" duration="200" />
   <frame tileid="722" duration="200" />
  </animation>
 </tile>
 <tile id="723">
  <animation>
   <frame tileid="723" duration="200" />
   <frame tileid="724" duration="200" />
   <frame tileid="725" duration="200" />
   <frame tileid="726" duration="200" />
  </animation>
 </tile>
 <tile id="727">
  <animation>
   <frame tileid="727" duration="200" />
   <frame tileid="728" duration="200" />
   <frame tileid="729" duration="200" />
   <frame tileid="730" duration="200" />
  </animation>
 </tile>
 <tile id="731">
  <animation>
   <frame tileid="731" duration="200" />
   <frame tileid="732" duration="200" />
   <frame tileid="733" duration="200" />
   <frame tileid="734" duration="200" />
  </animation>
 </tile>
 <tile id="735">
  <animation>
   <frame tileid="735" duration="200" />
   <frame tileid="736" duration="200" />
   <frame tileid="737" duration="200" />
   <frame tileid="738" duration="200" />
  </animation>
 </tile>
 <tile id="739">
  <animation>
   <frame tileid="739" duration="200" />
   <frame tileid="740" duration="200" />
   <frame tileid="741" duration="200" />
   <frame tileid="742" duration="200" />
  </animation>
 </tile>
 <tile id="743">
  <animation>
   <frame tileid="743" duration="200" />
   <frame tileid="744" duration="200" />
   <frame tileid="745" duration="200" />
   <frame tileid="746" duration="200" />
  </animation>
 </tile>
 <tile id="747">
  <animation>
   <frame tileid="747" duration="200" />
   <frame tileid="748" duration="200" />
   <frame tileid="749" duration="200" />
   <frame tileid="750" duration="200" />
  </animation>
 </tile>
 <tile id="751">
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
  <animation>
   <frame tileid="767" duration="200" />
   <frame tileid="768" duration="200" />
   <frame tileid="769" duration="200" />
   <frame tileid="770" duration="200" />
  </animation>
 </tile>
 <tile id="771">
  <animation>
   <frame tileid="771" duration="200" />
   <frame tileid="772" duration="200" />
   <frame tileid="773" duration="200" />
   <frame tileid="774" duration="200" />
  </animation>
 </tile>
 <tile id="775">
  <animation>
   <frame tileid="775" duration="200" />
   <frame tileid="776" duration="200" />
   <frame tileid="777" duration="200" />
   <frame tileid="778" duration="200" />
  </animation>
 </tile>
 <wangsets>
  <wangset name="grass" type="corner" tile="41">
   <wangcolor name="grass" color="#e8684a" tile="41" probability="1" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="moss" type="corner" tile="49">
   <wangcolor name="moss" color="#e8684a" tile="49" probability="1" />
   <wangtile tileid="49" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="51" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="52" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="54" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="shade" type="corner" tile="99">
   <wangcolor name="shade" color="#e8684a" tile="99" probability="1" />
   <wangtile tileid="57" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="58" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="59" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="60" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="63" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="66" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="69" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="70" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="71" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="72" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="73" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="74" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="75" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="77" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="78" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="79" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="80" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="83" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="85" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="86" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="89" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="91" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="92" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="93" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="94" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="95" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="undergrowth" type="corner" tile="142">
   <wangcolor name="undergrowth" color="#e8684a" tile="142" probability="1" />
   <wangtile tileid="100" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="101" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="102" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="103" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="104" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="105" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="106" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="111" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="112" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="113" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="114" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="115" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="116" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="117" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="118" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="119" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="120" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="121" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="122" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="123" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="124" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="125" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="126" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="127" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="128" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="129" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="130" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="131" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="132" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="135" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="136" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="137" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="138" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="139" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="140" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="141" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="path" type="corner" tile="185">
   <wangcolor name="path" color="#e8684a" tile="185" probability="1" />
   <wangtile tileid="143" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="144" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="145" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="146" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="147" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="148" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="149" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="150" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="151" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="152" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="153" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="154" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="155" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="156" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="158" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="160" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="161" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="162" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="163" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="164" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="165" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="166" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="167" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="168" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="169" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="170" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="171" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="172" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="173" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="174" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="175" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="176" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="177" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="178" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="179" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="180" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="181" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="182" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="184" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="185" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="186" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="187" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="188" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="189" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="190" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="191" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="192" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="mud" type="corner" tile="235">
   <wangcolor name="mud" color="#e8684a" tile="235" probability="1" />
   <wangtile tileid="193" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="194" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="195" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="196" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="197" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="198" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="199" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="200" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="201" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="202" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="203" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="204" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="205" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="206" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="207" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="208" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="209" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="210" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="211" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="212" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="213" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="214" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="215" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="216" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="217" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="218" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="219" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="220" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="221" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="222" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="223" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="224" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="225" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="226" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="227" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="228" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="229" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="230" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="231" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="232" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="233" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="234" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="235" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="236" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="237" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="238" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="239" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="240" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="241" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="242" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="soil" type="corner" tile="257">
   <wangcolor name="soil" color="#e8684a" tile="257" probability="1" />
   <wangtile tileid="243" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="244" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="245" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="246" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="247" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="248" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="249" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="251" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="252" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="253" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="254" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="255" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="257" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="paving" type="corner" tile="300">
   <wangcolor name="paving" color="#e8684a" tile="300" probability="1" />
   <wangtile tileid="258" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="259" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="260" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="261" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="262" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="263" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="264" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="265" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="266" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="267" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="268" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="269" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="270" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="271" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="272" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="273" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="274" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="275" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="276" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="277" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="278" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="279" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="280" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="281" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="282" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="283" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="284" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="285" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="286" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="287" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="288" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="289" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="290" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="291" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="292" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="293" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="294" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="295" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="296" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="297" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="298" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="299" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="300" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="301" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="302" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="303" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="304" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="305" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="water" type="corner" tile="474">
   <wangcolor name="water" color="#e8684a" tile="474" probability="1" />
   <wangtile tileid="306" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="310" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="314" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="318" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="322" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="326" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="330" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="334" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="338" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="342" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="346" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="350" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="354" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="358" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="362" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="366" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="370" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="374" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="378" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="382" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="386" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="390" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="394" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="398" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="402" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="406" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="410" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="414" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="418" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="422" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="426" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="430" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="434" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="438" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="442" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="446" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="450" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="454" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="458" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="462" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="466" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="470" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="474" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="475" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="479" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="483" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deep" type="corner" tile="586">
   <wangcolor name="deep" color="#e8684a" tile="586" probability="1" />
   <wangtile tileid="487" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="488" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="492" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="496" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="497" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="498" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="499" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="500" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="504" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="508" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="509" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="510" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="514" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="515" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="519" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="523" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="524" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="525" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="529" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="530" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="534" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="538" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="539" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="540" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="541" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="542" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="546" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="550" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="551" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="552" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="553" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="554" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="558" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="562" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="563" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="564" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="568" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="569" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="573" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="577" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="578" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="582" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="586" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="587" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="591" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="595" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="bog" type="corner" tile="586">
   <wangcolor name="bog" color="#e8684a" tile="586" probability="1" />
   <wangtile tileid="599" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="603" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="607" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="611" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="615" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="619" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="623" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="627" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="631" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="635" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="639" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="643" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="647" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="651" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="655" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="659" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="663" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="667" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="671" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="675" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="679" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="683" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="687" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="691" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="695" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="699" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="703" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="707" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="711" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="715" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="719" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="723" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="727" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="731" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="735" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="739" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="743" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="747" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="751" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="755" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="759" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="763" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="586" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="767" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="771" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="775" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="deck" type="corner" tile="793">
   <wangcolor name="deck" color="#e8684a" tile="793" probability="1" />
   <wangtile tileid="779" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="780" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="781" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="782" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="783" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="784" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="785" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="786" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="787" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="788" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="789" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="790" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="791" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="792" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="793" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="794" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="earth_face" type="corner" tile="837">
   <wangcolor name="earth_face" color="#e8684a" tile="837" probability="1" />
   <wangtile tileid="795" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="796" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="797" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="798" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="799" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="800" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="801" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="802" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="803" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="804" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="805" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="806" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="807" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="808" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="809" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="810" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="811" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="812" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="813" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="814" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="815" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="816" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="817" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="818" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="819" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="820" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="821" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="822" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="823" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="824" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="825" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="826" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="827" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="828" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="829" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="830" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="831" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="832" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="833" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="834" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="835" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="836" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="837" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="838" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="839" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="840" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
  <wangset name="grass_top" type="corner" tile="41">
   <wangcolor name="grass_top" color="#e8684a" tile="41" probability="1" />
   <wangtile tileid="841" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="842" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="843" wangid="0,0,0,0,0,0,0,1" />
   <wangtile tileid="844" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="845" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="846" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="847" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="848" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="849" wangid="0,1,0,0,0,0,0,1" />
   <wangtile tileid="850" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="851" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="852" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="853" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="854" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="855" wangid="0,0,0,0,0,1,0,1" />
   <wangtile tileid="856" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="857" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="858" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="859" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="860" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="861" wangid="0,1,0,0,0,1,0,1" />
   <wangtile tileid="862" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="863" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="864" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="865" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="866" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="867" wangid="0,0,0,1,0,0,0,1" />
   <wangtile tileid="868" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="869" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="870" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="871" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="872" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="873" wangid="0,1,0,1,0,0,0,1" />
   <wangtile tileid="874" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="875" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="876" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="877" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="878" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="879" wangid="0,0,0,1,0,1,0,1" />
   <wangtile tileid="880" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="881" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="882" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="42" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="43" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="44" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,1,0,1,0,1" />
  </wangset>
 </wangsets>
</tileset>
