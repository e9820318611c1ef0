<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="Heads Down" tilewidth="160" tileheight="160" tilecount="623" columns="0">
 <tileoffset x="-28" y="20" />
 <grid orientation="orthogonal" width="1" height="1" />
 <tile id="0" type="open">
  <image width="160" height="160" source="open-0-a.svg" />
 </tile>
 <tile id="1" type="crops">
  <image width="160" height="160" source="wheat-0-a.svg" />
 </tile>
 <tile id="2" type="brush">
  <image width="160" height="160" source="brush-0-a.svg" />
 </tile>
 <tile id="3" type="woods">
  <image width="160" height="160" source="woods-0-a.svg" />
 </tile>
 <tile id="4" type="bocage">
  <image width="160" height="160" source="bocage-0-a.svg" />
 </tile>
 <tile id="5" type="ditch">
  <image width="160" height="160" source="ditch-0-a.svg" />
 </tile>
 <tile id="6" type="entrenchment">
  <image width="160" height="160" source="entrenchment-0-a.svg" />
 </tile>
 <tile id="7" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-0-a.svg" />
 </tile>
 <tile id="8" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-a.svg" />
 </tile>
 <tile id="9" type="stone_wall">
  <image width="160" height="160" source="stone_wall-0-a.svg" />
 </tile>
 <tile id="10" type="stone_building">
  <image width="160" height="160" source="stone_building-0-a.svg" />
 </tile>
 <tile id="11" type="marsh">
  <image width="160" height="160" source="marsh-0-a.svg" />
 </tile>
 <tile id="12" type="water">
  <image width="160" height="160" source="water-0-a.svg" />
 </tile>
 <tile id="13" type="road">
  <image width="160" height="160" source="road-0-a.svg" />
 </tile>
 <tile id="14" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-0-a.svg" />
 </tile>
 <tile id="15" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-0-a.svg" />
 </tile>
 <tile id="16" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-0-a.svg" />
 </tile>
 <tile id="17" type="open">
  <image width="160" height="160" source="open-0-b.svg" />
 </tile>
 <tile id="18" type="open">
  <image width="160" height="160" source="open-0-c.svg" />
 </tile>
 <tile id="19" type="open">
  <image width="160" height="160" source="open-0-d.svg" />
 </tile>
 <tile id="20" type="open">
  <image width="160" height="160" source="open-0-e.svg" />
 </tile>
 <tile id="21" type="open">
  <image width="160" height="160" source="open-0-f.svg" />
 </tile>
 <tile id="22" type="open">
  <image width="160" height="160" source="open-0-g.svg" />
 </tile>
 <tile id="23" type="open">
  <image width="160" height="160" source="open-0-h.svg" />
 </tile>
 <tile id="24" type="woods">
  <image width="160" height="160" source="woods-0-b.svg" />
 </tile>
 <tile id="25" type="woods">
  <image width="160" height="160" source="woods-0-c.svg" />
 </tile>
 <tile id="26" type="woods">
  <image width="160" height="160" source="woods-0-d.svg" />
 </tile>
 <tile id="27" type="woods">
  <image width="160" height="160" source="woods-0-e.svg" />
 </tile>
 <tile id="28" type="woods">
  <image width="160" height="160" source="woods-0-f.svg" />
 </tile>
 <tile id="29" type="woods">
  <image width="160" height="160" source="woods-0-g.svg" />
 </tile>
 <tile id="30" type="woods">
  <image width="160" height="160" source="woods-0-h.svg" />
 </tile>
 <tile id="31" type="brush">
  <image width="160" height="160" source="brush-0-b.svg" />
 </tile>
 <tile id="32" type="brush">
  <image width="160" height="160" source="brush-0-c.svg" />
 </tile>
 <tile id="33" type="brush">
  <image width="160" height="160" source="brush-0-d.svg" />
 </tile>
 <tile id="34" type="brush">
  <image width="160" height="160" source="brush-0-e.svg" />
 </tile>
 <tile id="35" type="marsh">
  <image width="160" height="160" source="marsh-0-b.svg" />
 </tile>
 <tile id="36" type="marsh">
  <image width="160" height="160" source="marsh-0-c.svg" />
 </tile>
 <tile id="37" type="marsh">
  <image width="160" height="160" source="marsh-0-d.svg" />
 </tile>
 <tile id="38" type="stone_building">
  <image width="160" height="160" source="stone_building-0-b.svg" />
 </tile>
 <tile id="39" type="stone_building">
  <image width="160" height="160" source="stone_building-0-c.svg" />
 </tile>
 <tile id="40" type="stone_building">
  <image width="160" height="160" source="stone_building-0-d.svg" />
 </tile>
 <tile id="41" type="stone_building">
  <image width="160" height="160" source="stone_building-0-e.svg" />
 </tile>
 <tile id="42" type="stone_building">
  <image width="160" height="160" source="stone_building-0-f.svg" />
 </tile>
 <tile id="43" type="stone_building">
  <image width="160" height="160" source="stone_building-0-g.svg" />
 </tile>
 <tile id="44" type="stone_building">
  <image width="160" height="160" source="stone_building-0-h.svg" />
 </tile>
 <tile id="45" type="stone_building">
  <image width="160" height="160" source="stone_building-0-i.svg" />
 </tile>
 <tile id="46" type="stone_building">
  <image width="160" height="160" source="stone_building-0-j.svg" />
 </tile>
 <tile id="47" type="stone_building">
  <image width="160" height="160" source="stone_building-0-k.svg" />
 </tile>
 <tile id="48" type="stone_building">
  <image width="160" height="160" source="stone_building-0-l.svg" />
 </tile>
 <tile id="49" type="stone_building">
  <image width="160" height="160" source="church-0-a.svg" />
 </tile>
 <tile id="50" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-b.svg" />
 </tile>
 <tile id="51" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-c.svg" />
 </tile>
 <tile id="52" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-d.svg" />
 </tile>
 <tile id="53" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-e.svg" />
 </tile>
 <tile id="54" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-f.svg" />
 </tile>
 <tile id="55" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-g.svg" />
 </tile>
 <tile id="56" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-h.svg" />
 </tile>
 <tile id="57" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-i.svg" />
 </tile>
 <tile id="58" type="wooden_building">
  <image width="160" height="160" source="wooden_building-0-j.svg" />
 </tile>
 <tile id="59" type="road">
  <image width="160" height="160" source="road-1-a.svg" />
 </tile>
 <tile id="60" type="road">
  <image width="160" height="160" source="road-12-a.svg" />
 </tile>
 <tile id="61" type="road">
  <image width="160" height="160" source="road-13-a.svg" />
 </tile>
 <tile id="62" type="road">
  <image width="160" height="160" source="road-14-a.svg" />
 </tile>
 <tile id="63" type="road">
  <image width="160" height="160" source="road-1s3-a.svg" />
 </tile>
 <tile id="64" type="road">
  <image width="160" height="160" source="road-1s5-a.svg" />
 </tile>
 <tile id="65" type="road">
  <image width="160" height="160" source="road-1s3s-a.svg" />
 </tile>
 <tile id="66" type="road">
  <image width="160" height="160" source="road-123-a.svg" />
 </tile>
 <tile id="67" type="road">
  <image width="160" height="160" source="road-124-a.svg" />
 </tile>
 <tile id="68" type="road">
  <image width="160" height="160" source="road-134-a.svg" />
 </tile>
 <tile id="69" type="road">
  <image width="160" height="160" source="road-135-a.svg" />
 </tile>
 <tile id="70" type="road">
  <image width="160" height="160" source="road-1234-a.svg" />
 </tile>
 <tile id="71" type="road">
  <image width="160" height="160" source="road-1235-a.svg" />
 </tile>
 <tile id="72" type="road">
  <image width="160" height="160" source="road-1245-a.svg" />
 </tile>
 <tile id="73" type="road">
  <image width="160" height="160" source="road-12345-a.svg" />
 </tile>
 <tile id="74" type="road">
  <image width="160" height="160" source="road-123456-a.svg" />
 </tile>
 <tile id="75" type="road">
  <image width="160" height="160" source="bridge-0-a.svg" />
 </tile>
 <tile id="76" type="road">
  <image width="160" height="160" source="bridge-1-a.svg" />
 </tile>
 <tile id="77" type="road">
  <image width="160" height="160" source="bridge-12-a.svg" />
 </tile>
 <tile id="78" type="road">
  <image width="160" height="160" source="bridge-13-a.svg" />
 </tile>
 <tile id="79" type="road">
  <image width="160" height="160" source="bridge-14-a.svg" />
 </tile>
 <tile id="80" type="road">
  <image width="160" height="160" source="bridge-123-a.svg" />
 </tile>
 <tile id="81" type="road">
  <image width="160" height="160" source="bridge-124-a.svg" />
 </tile>
 <tile id="82" type="road">
  <image width="160" height="160" source="bridge-134-a.svg" />
 </tile>
 <tile id="83" type="road">
  <image width="160" height="160" source="bridge-135-a.svg" />
 </tile>
 <tile id="84" type="road">
  <image width="160" height="160" source="bridge-1234-a.svg" />
 </tile>
 <tile id="85" type="road">
  <image width="160" height="160" source="bridge-1235-a.svg" />
 </tile>
 <tile id="86" type="road">
  <image width="160" height="160" source="bridge-1245-a.svg" />
 </tile>
 <tile id="87" type="road">
  <image width="160" height="160" source="bridge-12345-a.svg" />
 </tile>
 <tile id="88" type="road">
  <image width="160" height="160" source="bridge-123456-a.svg" />
 </tile>
 <tile id="89" type="water">
  <image width="160" height="160" source="water-1-a.svg" />
 </tile>
 <tile id="90" type="water">
  <image width="160" height="160" source="water-12-a.svg" />
 </tile>
 <tile id="91" type="water">
  <image width="160" height="160" source="water-13-a.svg" />
 </tile>
 <tile id="92" type="water">
  <image width="160" height="160" source="water-14-a.svg" />
 </tile>
 <tile id="93" type="water">
  <image width="160" height="160" source="water-123-a.svg" />
 </tile>
 <tile id="94" type="water">
  <image width="160" height="160" source="water-124-a.svg" />
 </tile>
 <tile id="95" type="water">
  <image width="160" height="160" source="water-134-a.svg" />
 </tile>
 <tile id="96" type="water">
  <image width="160" height="160" source="water-135-a.svg" />
 </tile>
 <tile id="97" type="water">
  <image width="160" height="160" source="water-1234-a.svg" />
 </tile>
 <tile id="98" type="water">
  <image width="160" height="160" source="water-1235-a.svg" />
 </tile>
 <tile id="99" type="water">
  <image width="160" height="160" source="water-1245-a.svg" />
 </tile>
 <tile id="100" type="water">
  <image width="160" height="160" source="water-12345-a.svg" />
 </tile>
 <tile id="101" type="water">
  <image width="160" height="160" source="water-123456-a.svg" />
 </tile>
 <tile id="102" type="marsh">
  <image width="160" height="160" source="ford-14-a.svg" />
 </tile>
 <tile id="103" type="marsh">
  <image width="160" height="160" source="ford-13-a.svg" />
 </tile>
 <tile id="104" type="ditch">
  <image width="160" height="160" source="ditch-1-a.svg" />
 </tile>
 <tile id="105" type="ditch">
  <image width="160" height="160" source="ditch-12-a.svg" />
 </tile>
 <tile id="106" type="ditch">
  <image width="160" height="160" source="ditch-13-a.svg" />
 </tile>
 <tile id="107" type="ditch">
  <image width="160" height="160" source="ditch-14-a.svg" />
 </tile>
 <tile id="108" type="ditch">
  <image width="160" height="160" source="ditch-1s3-a.svg" />
 </tile>
 <tile id="109" type="ditch">
  <image width="160" height="160" source="ditch-1s5-a.svg" />
 </tile>
 <tile id="110" type="ditch">
  <image width="160" height="160" source="ditch-1s3s-a.svg" />
 </tile>
 <tile id="111" type="ditch">
  <image width="160" height="160" source="ditch-123-a.svg" />
 </tile>
 <tile id="112" type="ditch">
  <image width="160" height="160" source="ditch-124-a.svg" />
 </tile>
 <tile id="113" type="ditch">
  <image width="160" height="160" source="ditch-134-a.svg" />
 </tile>
 <tile id="114" type="ditch">
  <image width="160" height="160" source="ditch-135-a.svg" />
 </tile>
 <tile id="115" type="ditch">
  <image width="160" height="160" source="ditch-1234-a.svg" />
 </tile>
 <tile id="116" type="ditch">
  <image width="160" height="160" source="ditch-1235-a.svg" />
 </tile>
 <tile id="117" type="ditch">
  <image width="160" height="160" source="ditch-1245-a.svg" />
 </tile>
 <tile id="118" type="ditch">
  <image width="160" height="160" source="ditch-12345-a.svg" />
 </tile>
 <tile id="119" type="ditch">
  <image width="160" height="160" source="ditch-123456-a.svg" />
 </tile>
 <tile id="120" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1-a.svg" />
 </tile>
 <tile id="121" type="entrenchment">
  <image width="160" height="160" source="entrenchment-12-a.svg" />
 </tile>
 <tile id="122" type="entrenchment">
  <image width="160" height="160" source="entrenchment-13-a.svg" />
 </tile>
 <tile id="123" type="entrenchment">
  <image width="160" height="160" source="entrenchment-14-a.svg" />
 </tile>
 <tile id="124" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1s3-a.svg" />
 </tile>
 <tile id="125" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1s5-a.svg" />
 </tile>
 <tile id="126" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1s3s-a.svg" />
 </tile>
 <tile id="127" type="entrenchment">
  <image width="160" height="160" source="entrenchment-123-a.svg" />
 </tile>
 <tile id="128" type="entrenchment">
  <image width="160" height="160" source="entrenchment-124-a.svg" />
 </tile>
 <tile id="129" type="entrenchment">
  <image width="160" height="160" source="entrenchment-134-a.svg" />
 </tile>
 <tile id="130" type="entrenchment">
  <image width="160" height="160" source="entrenchment-135-a.svg" />
 </tile>
 <tile id="131" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1234-a.svg" />
 </tile>
 <tile id="132" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1235-a.svg" />
 </tile>
 <tile id="133" type="entrenchment">
  <image width="160" height="160" source="entrenchment-1245-a.svg" />
 </tile>
 <tile id="134" type="entrenchment">
  <image width="160" height="160" source="entrenchment-12345-a.svg" />
 </tile>
 <tile id="135" type="entrenchment">
  <image width="160" height="160" source="entrenchment-123456-a.svg" />
 </tile>
 <tile id="136" type="bocage">
  <image width="160" height="160" source="bocage-1-a.svg" />
 </tile>
 <tile id="137" type="bocage">
  <image width="160" height="160" source="bocage-2-a.svg" />
 </tile>
 <tile id="138" type="bocage">
  <image width="160" height="160" source="bocage-3-a.svg" />
 </tile>
 <tile id="139" type="bocage">
  <image width="160" height="160" source="bocage-4-a.svg" />
 </tile>
 <tile id="140" type="bocage">
  <image width="160" height="160" source="bocage-5-a.svg" />
 </tile>
 <tile id="141" type="bocage">
  <image width="160" height="160" source="bocage-6-a.svg" />
 </tile>
 <tile id="142" type="bocage">
  <image width="160" height="160" source="bocage-12-a.svg" />
 </tile>
 <tile id="143" type="bocage">
  <image width="160" height="160" source="bocage-13-a.svg" />
 </tile>
 <tile id="144" type="bocage">
  <image width="160" height="160" source="bocage-23-a.svg" />
 </tile>
 <tile id="145" type="bocage">
  <image width="160" height="160" source="bocage-14-a.svg" />
 </tile>
 <tile id="146" type="bocage">
  <image width="160" height="160" source="bocage-24-a.svg" />
 </tile>
 <tile id="147" type="bocage">
  <image width="160" height="160" source="bocage-34-a.svg" />
 </tile>
 <tile id="148" type="bocage">
  <image width="160" height="160" source="bocage-15-a.svg" />
 </tile>
 <tile id="149" type="bocage">
  <image width="160" height="160" source="bocage-25-a.svg" />
 </tile>
 <tile id="150" type="bocage">
  <image width="160" height="160" source="bocage-35-a.svg" />
 </tile>
 <tile id="151" type="bocage">
  <image width="160" height="160" source="bocage-45-a.svg" />
 </tile>
 <tile id="152" type="bocage">
  <image width="160" height="160" source="bocage-16-a.svg" />
 </tile>
 <tile id="153" type="bocage">
  <image width="160" height="160" source="bocage-26-a.svg" />
 </tile>
 <tile id="154" type="bocage">
  <image width="160" height="160" source="bocage-36-a.svg" />
 </tile>
 <tile id="155" type="bocage">
  <image width="160" height="160" source="bocage-46-a.svg" />
 </tile>
 <tile id="156" type="bocage">
  <image width="160" height="160" source="bocage-56-a.svg" />
 </tile>
 <tile id="157" type="bocage">
  <image width="160" height="160" source="bocage-1s3-a.svg" />
 </tile>
 <tile id="158" type="bocage">
  <image width="160" height="160" source="bocage-2s4-a.svg" />
 </tile>
 <tile id="159" type="bocage">
  <image width="160" height="160" source="bocage-3s5-a.svg" />
 </tile>
 <tile id="160" type="bocage">
  <image width="160" height="160" source="bocage-4s6-a.svg" />
 </tile>
 <tile id="161" type="bocage">
  <image width="160" height="160" source="bocage-15s-a.svg" />
 </tile>
 <tile id="162" type="bocage">
  <image width="160" height="160" source="bocage-26s-a.svg" />
 </tile>
 <tile id="163" type="bocage">
  <image width="160" height="160" source="bocage-13s-a.svg" />
 </tile>
 <tile id="164" type="bocage">
  <image width="160" height="160" source="bocage-24s-a.svg" />
 </tile>
 <tile id="165" type="bocage">
  <image width="160" height="160" source="bocage-35s-a.svg" />
 </tile>
 <tile id="166" type="bocage">
  <image width="160" height="160" source="bocage-46s-a.svg" />
 </tile>
 <tile id="167" type="bocage">
  <image width="160" height="160" source="bocage-1s5-a.svg" />
 </tile>
 <tile id="168" type="bocage">
  <image width="160" height="160" source="bocage-2s6-a.svg" />
 </tile>
 <tile id="169" type="bocage">
  <image width="160" height="160" source="bocage-1s3s-a.svg" />
 </tile>
 <tile id="170" type="bocage">
  <image width="160" height="160" source="bocage-2s4s-a.svg" />
 </tile>
 <tile id="171" type="bocage">
  <image width="160" height="160" source="bocage-3s5s-a.svg" />
 </tile>
 <tile id="172" type="bocage">
  <image width="160" height="160" source="bocage-4s6s-a.svg" />
 </tile>
 <tile id="173" type="bocage">
  <image width="160" height="160" source="bocage-1s5s-a.svg" />
 </tile>
 <tile id="174" type="bocage">
  <image width="160" height="160" source="bocage-2s6s-a.svg" />
 </tile>
 <tile id="175" type="bocage">
  <image width="160" height="160" source="bocage-124-a.svg" />
 </tile>
 <tile id="176" type="bocage">
  <image width="160" height="160" source="bocage-134-a.svg" />
 </tile>
 <tile id="177" type="bocage">
  <image width="160" height="160" source="bocage-125-a.svg" />
 </tile>
 <tile id="178" type="bocage">
  <image width="160" height="160" source="bocage-135-a.svg" />
 </tile>
 <tile id="179" type="bocage">
  <image width="160" height="160" source="bocage-235-a.svg" />
 </tile>
 <tile id="180" type="bocage">
  <image width="160" height="160" source="bocage-145-a.svg" />
 </tile>
 <tile id="181" type="bocage">
  <image width="160" height="160" source="bocage-245-a.svg" />
 </tile>
 <tile id="182" type="bocage">
  <image width="160" height="160" source="bocage-136-a.svg" />
 </tile>
 <tile id="183" type="bocage">
  <image width="160" height="160" source="bocage-236-a.svg" />
 </tile>
 <tile id="184" type="bocage">
  <image width="160" height="160" source="bocage-146-a.svg" />
 </tile>
 <tile id="185" type="bocage">
  <image width="160" height="160" source="bocage-246-a.svg" />
 </tile>
 <tile id="186" type="bocage">
  <image width="160" height="160" source="bocage-346-a.svg" />
 </tile>
 <tile id="187" type="bocage">
  <image width="160" height="160" source="bocage-256-a.svg" />
 </tile>
 <tile id="188" type="bocage">
  <image width="160" height="160" source="bocage-356-a.svg" />
 </tile>
 <tile id="189" type="stone_wall">
  <image width="160" height="160" source="stone_wall-1-a.svg" />
 </tile>
 <tile id="190" type="stone_wall">
  <image width="160" height="160" source="stone_wall-2-a.svg" />
 </tile>
 <tile id="191" type="stone_wall">
  <image width="160" height="160" source="stone_wall-3-a.svg" />
 </tile>
 <tile id="192" type="stone_wall">
  <image width="160" height="160" source="stone_wall-4-a.svg" />
 </tile>
 <tile id="193" type="stone_wall">
  <image width="160" height="160" source="stone_wall-5-a.svg" />
 </tile>
 <tile id="194" type="stone_wall">
  <image width="160" height="160" source="stone_wall-6-a.svg" />
 </tile>
 <tile id="195" type="stone_wall">
  <image width="160" height="160" source="stone_wall-12-a.svg" />
 </tile>
 <tile id="196" type="stone_wall">
  <image width="160" height="160" source="stone_wall-13-a.svg" />
 </tile>
 <tile id="197" type="stone_wall">
  <image width="160" height="160" source="stone_wall-23-a.svg" />
 </tile>
 <tile id="198" type="stone_wall">
  <image width="160" height="160" source="stone_wall-14-a.svg" />
 </tile>
 <tile id="199" type="stone_wall">
  <image width="160" height="160" source="stone_wall-24-a.svg" />
 </tile>
 <tile id="200" type="stone_wall">
  <image width="160" height="160" source="stone_wall-34-a.svg" />
 </tile>
 <tile id="201" type="stone_wall">
  <image width="160" height="160" source="stone_wall-15-a.svg" />
 </tile>
 <tile id="202" type="stone_wall">
  <image width="160" height="160" source="stone_wall-25-a.svg" />
 </tile>
 <tile id="203" type="stone_wall">
  <image width="160" height="160" source="stone_wall-35-a.svg" />
 </tile>
 <tile id="204" type="stone_wall">
  <image width="160" height="160" source="stone_wall-45-a.svg" />
 </tile>
 <tile id="205" type="stone_wall">
  <image width="160" height="160" source="stone_wall-16-a.svg" />
 </tile>
 <tile id="206" type="stone_wall">
  <image width="160" height="160" source="stone_wall-26-a.svg" />
 </tile>
 <tile id="207" type="stone_wall">
  <image width="160" height="160" source="stone_wall-36-a.svg" />
 </tile>
 <tile id="208" type="stone_wall">
  <image width="160" height="160" source="stone_wall-46-a.svg" />
 </tile>
 <tile id="209" type="stone_wall">
  <image width="160" height="160" source="stone_wall-56-a.svg" />
 </tile>
 <tile id="210" type="stone_wall">
  <image width="160" height="160" source="stone_wall-1s3-a.svg" />
 </tile>
 <tile id="211" type="stone_wall">
  <image width="160" height="160" source="stone_wall-2s4-a.svg" />
 </tile>
 <tile id="212" type="stone_wall">
  <image width="160" height="160" source="stone_wall-3s5-a.svg" />
 </tile>
 <tile id="213" type="stone_wall">
  <image width="160" height="160" source="stone_wall-4s6-a.svg" />
 </tile>
 <tile id="214" type="stone_wall">
  <image width="160" height="160" source="stone_wall-15s-a.svg" />
 </tile>
 <tile id="215" type="stone_wall">
  <image width="160" height="160" source="stone_wall-26s-a.svg" />
 </tile>
 <tile id="216" type="stone_wall">
  <image width="160" height="160" source="stone_wall-13s-a.svg" />
 </tile>
 <tile id="217" type="stone_wall">
  <image width="160" height="160" source="stone_wall-24s-a.svg" />
 </tile>
 <tile id="218" type="stone_wall">
  <image width="160" height="160" source="stone_wall-35s-a.svg" />
 </tile>
 <tile id="219" type="stone_wall">
  <image width="160" height="160" source="stone_wall-46s-a.svg" />
 </tile>
 <tile id="220" type="stone_wall">
  <image width="160" height="160" source="stone_wall-1s5-a.svg" />
 </tile>
 <tile id="221" type="stone_wall">
  <image width="160" height="160" source="stone_wall-2s6-a.svg" />
 </tile>
 <tile id="222" type="stone_wall">
  <image width="160" height="160" source="stone_wall-1s3s-a.svg" />
 </tile>
 <tile id="223" type="stone_wall">
  <image width="160" height="160" source="stone_wall-2s4s-a.svg" />
 </tile>
 <tile id="224" type="stone_wall">
  <image width="160" height="160" source="stone_wall-3s5s-a.svg" />
 </tile>
 <tile id="225" type="stone_wall">
  <image width="160" height="160" source="stone_wall-4s6s-a.svg" />
 </tile>
 <tile id="226" type="stone_wall">
  <image width="160" height="160" source="stone_wall-1s5s-a.svg" />
 </tile>
 <tile id="227" type="stone_wall">
  <image width="160" height="160" source="stone_wall-2s6s-a.svg" />
 </tile>
 <tile id="228" type="stone_wall">
  <image width="160" height="160" source="stone_wall-124-a.svg" />
 </tile>
 <tile id="229" type="stone_wall">
  <image width="160" height="160" source="stone_wall-134-a.svg" />
 </tile>
 <tile id="230" type="stone_wall">
  <image width="160" height="160" source="stone_wall-125-a.svg" />
 </tile>
 <tile id="231" type="stone_wall">
  <image width="160" height="160" source="stone_wall-135-a.svg" />
 </tile>
 <tile id="232" type="stone_wall">
  <image width="160" height="160" source="stone_wall-235-a.svg" />
 </tile>
 <tile id="233" type="stone_wall">
  <image width="160" height="160" source="stone_wall-145-a.svg" />
 </tile>
 <tile id="234" type="stone_wall">
  <image width="160" height="160" source="stone_wall-245-a.svg" />
 </tile>
 <tile id="235" type="stone_wall">
  <image width="160" height="160" source="stone_wall-136-a.svg" />
 </tile>
 <tile id="236" type="stone_wall">
  <image width="160" height="160" source="stone_wall-236-a.svg" />
 </tile>
 <tile id="237" type="stone_wall">
  <image width="160" height="160" source="stone_wall-146-a.svg" />
 </tile>
 <tile id="238" type="stone_wall">
  <image width="160" height="160" source="stone_wall-246-a.svg" />
 </tile>
 <tile id="239" type="stone_wall">
  <image width="160" height="160" source="stone_wall-346-a.svg" />
 </tile>
 <tile id="240" type="stone_wall">
  <image width="160" height="160" source="stone_wall-256-a.svg" />
 </tile>
 <tile id="241" type="stone_wall">
  <image width="160" height="160" source="stone_wall-356-a.svg" />
 </tile>
 <tile id="242" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-1-a.svg" />
 </tile>
 <tile id="243" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-2-a.svg" />
 </tile>
 <tile id="244" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-3-a.svg" />
 </tile>
 <tile id="245" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-4-a.svg" />
 </tile>
 <tile id="246" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-5-a.svg" />
 </tile>
 <tile id="247" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-6-a.svg" />
 </tile>
 <tile id="248" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-12-a.svg" />
 </tile>
 <tile id="249" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-13-a.svg" />
 </tile>
 <tile id="250" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-23-a.svg" />
 </tile>
 <tile id="251" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-14-a.svg" />
 </tile>
 <tile id="252" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-24-a.svg" />
 </tile>
 <tile id="253" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-34-a.svg" />
 </tile>
 <tile id="254" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-15-a.svg" />
 </tile>
 <tile id="255" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-25-a.svg" />
 </tile>
 <tile id="256" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-35-a.svg" />
 </tile>
 <tile id="257" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-45-a.svg" />
 </tile>
 <tile id="258" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-16-a.svg" />
 </tile>
 <tile id="259" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-26-a.svg" />
 </tile>
 <tile id="260" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-36-a.svg" />
 </tile>
 <tile id="261" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-46-a.svg" />
 </tile>
 <tile id="262" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-56-a.svg" />
 </tile>
 <tile id="263" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-1s3-a.svg" />
 </tile>
 <tile id="264" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-2s4-a.svg" />
 </tile>
 <tile id="265" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-3s5-a.svg" />
 </tile>
 <tile id="266" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-4s6-a.svg" />
 </tile>
 <tile id="267" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-15s-a.svg" />
 </tile>
 <tile id="268" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-26s-a.svg" />
 </tile>
 <tile id="269" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-13s-a.svg" />
 </tile>
 <tile id="270" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-24s-a.svg" />
 </tile>
 <tile id="271" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-35s-a.svg" />
 </tile>
 <tile id="272" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-46s-a.svg" />
 </tile>
 <tile id="273" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-1s5-a.svg" />
 </tile>
 <tile id="274" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-2s6-a.svg" />
 </tile>
 <tile id="275" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-1s3s-a.svg" />
 </tile>
 <tile id="276" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-2s4s-a.svg" />
 </tile>
 <tile id="277" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-3s5s-a.svg" />
 </tile>
 <tile id="278" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-4s6s-a.svg" />
 </tile>
 <tile id="279" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-1s5s-a.svg" />
 </tile>
 <tile id="280" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-2s6s-a.svg" />
 </tile>
 <tile id="281" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-124-a.svg" />
 </tile>
 <tile id="282" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-134-a.svg" />
 </tile>
 <tile id="283" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-125-a.svg" />
 </tile>
 <tile id="284" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-135-a.svg" />
 </tile>
 <tile id="285" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-235-a.svg" />
 </tile>
 <tile id="286" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-145-a.svg" />
 </tile>
 <tile id="287" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-245-a.svg" />
 </tile>
 <tile id="288" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-136-a.svg" />
 </tile>
 <tile id="289" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-236-a.svg" />
 </tile>
 <tile id="290" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-146-a.svg" />
 </tile>
 <tile id="291" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-246-a.svg" />
 </tile>
 <tile id="292" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-346-a.svg" />
 </tile>
 <tile id="293" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-256-a.svg" />
 </tile>
 <tile id="294" type="wooden_wall">
  <image width="160" height="160" source="wooden_wall-356-a.svg" />
 </tile>
 <tile id="295" type="crops">
  <image width="160" height="160" source="wheat-1-a.svg" />
 </tile>
 <tile id="296" type="crops">
  <image width="160" height="160" source="wheat-2-a.svg" />
 </tile>
 <tile id="297" type="crops">
  <image width="160" height="160" source="wheat-3-a.svg" />
 </tile>
 <tile id="298" type="crops">
  <image width="160" height="160" source="wheat-4-a.svg" />
 </tile>
 <tile id="299" type="crops">
  <image width="160" height="160" source="wheat-5-a.svg" />
 </tile>
 <tile id="300" type="crops">
  <image width="160" height="160" source="wheat-6-a.svg" />
 </tile>
 <tile id="301" type="crops">
  <image width="160" height="160" source="wheat-12-a.svg" />
 </tile>
 <tile id="302" type="crops">
  <image width="160" height="160" source="wheat-13-a.svg" />
 </tile>
 <tile id="303" type="crops">
  <image width="160" height="160" source="wheat-23-a.svg" />
 </tile>
 <tile id="304" type="crops">
  <image width="160" height="160" source="wheat-14-a.svg" />
 </tile>
 <tile id="305" type="crops">
  <image width="160" height="160" source="wheat-24-a.svg" />
 </tile>
 <tile id="306" type="crops">
  <image width="160" height="160" source="wheat-34-a.svg" />
 </tile>
 <tile id="307" type="crops">
  <image width="160" height="160" source="wheat-15-a.svg" />
 </tile>
 <tile id="308" type="crops">
  <image width="160" height="160" source="wheat-25-a.svg" />
 </tile>
 <tile id="309" type="crops">
  <image width="160" height="160" source="wheat-35-a.svg" />
 </tile>
 <tile id="310" type="crops">
  <image width="160" height="160" source="wheat-45-a.svg" />
 </tile>
 <tile id="311" type="crops">
  <image width="160" height="160" source="wheat-16-a.svg" />
 </tile>
 <tile id="312" type="crops">
  <image width="160" height="160" source="wheat-26-a.svg" />
 </tile>
 <tile id="313" type="crops">
  <image width="160" height="160" source="wheat-36-a.svg" />
 </tile>
 <tile id="314" type="crops">
  <image width="160" height="160" source="wheat-46-a.svg" />
 </tile>
 <tile id="315" type="crops">
  <image width="160" height="160" source="wheat-56-a.svg" />
 </tile>
 <tile id="316" type="crops">
  <image width="160" height="160" source="wheat-123-a.svg" />
 </tile>
 <tile id="317" type="crops">
  <image width="160" height="160" source="wheat-124-a.svg" />
 </tile>
 <tile id="318" type="crops">
  <image width="160" height="160" source="wheat-134-a.svg" />
 </tile>
 <tile id="319" type="crops">
  <image width="160" height="160" source="wheat-234-a.svg" />
 </tile>
 <tile id="320" type="crops">
  <image width="160" height="160" source="wheat-125-a.svg" />
 </tile>
 <tile id="321" type="crops">
  <image width="160" height="160" source="wheat-135-a.svg" />
 </tile>
 <tile id="322" type="crops">
  <image width="160" height="160" source="wheat-235-a.svg" />
 </tile>
 <tile id="323" type="crops">
  <image width="160" height="160" source="wheat-145-a.svg" />
 </tile>
 <tile id="324" type="crops">
  <image width="160" height="160" source="wheat-245-a.svg" />
 </tile>
 <tile id="325" type="crops">
  <image width="160" height="160" source="wheat-345-a.svg" />
 </tile>
 <tile id="326" type="crops">
  <image width="160" height="160" source="wheat-126-a.svg" />
 </tile>
 <tile id="327" type="crops">
  <image width="160" height="160" source="wheat-136-a.svg" />
 </tile>
 <tile id="328" type="crops">
  <image width="160" height="160" source="wheat-236-a.svg" />
 </tile>
 <tile id="329" type="crops">
  <image width="160" height="160" source="wheat-146-a.svg" />
 </tile>
 <tile id="330" type="crops">
  <image width="160" height="160" source="wheat-246-a.svg" />
 </tile>
 <tile id="331" type="crops">
  <image width="160" height="160" source="wheat-346-a.svg" />
 </tile>
 <tile id="332" type="crops">
  <image width="160" height="160" source="wheat-156-a.svg" />
 </tile>
 <tile id="333" type="crops">
  <image width="160" height="160" source="wheat-256-a.svg" />
 </tile>
 <tile id="334" type="crops">
  <image width="160" height="160" source="wheat-356-a.svg" />
 </tile>
 <tile id="335" type="crops">
  <image width="160" height="160" source="wheat-456-a.svg" />
 </tile>
 <tile id="336" type="crops">
  <image width="160" height="160" source="wheat-1234-a.svg" />
 </tile>
 <tile id="337" type="crops">
  <image width="160" height="160" source="wheat-1235-a.svg" />
 </tile>
 <tile id="338" type="crops">
  <image width="160" height="160" source="wheat-1245-a.svg" />
 </tile>
 <tile id="339" type="crops">
  <image width="160" height="160" source="wheat-1345-a.svg" />
 </tile>
 <tile id="340" type="crops">
  <image width="160" height="160" source="wheat-2345-a.svg" />
 </tile>
 <tile id="341" type="crops">
  <image width="160" height="160" source="wheat-1236-a.svg" />
 </tile>
 <tile id="342" type="crops">
  <image width="160" height="160" source="wheat-1246-a.svg" />
 </tile>
 <tile id="343" type="crops">
  <image width="160" height="160" source="wheat-1346-a.svg" />
 </tile>
 <tile id="344" type="crops">
  <image width="160" height="160" source="wheat-2346-a.svg" />
 </tile>
 <tile id="345" type="crops">
  <image width="160" height="160" source="wheat-1256-a.svg" />
 </tile>
 <tile id="346" type="crops">
  <image width="160" height="160" source="wheat-1356-a.svg" />
 </tile>
 <tile id="347" type="crops">
  <image width="160" height="160" source="wheat-2356-a.svg" />
 </tile>
 <tile id="348" type="crops">
  <image width="160" height="160" source="wheat-1456-a.svg" />
 </tile>
 <tile id="349" type="crops">
  <image width="160" height="160" source="wheat-2456-a.svg" />
 </tile>
 <tile id="350" type="crops">
  <image width="160" height="160" source="wheat-3456-a.svg" />
 </tile>
 <tile id="351" type="crops">
  <image width="160" height="160" source="wheat-12345-a.svg" />
 </tile>
 <tile id="352" type="crops">
  <image width="160" height="160" source="wheat-12346-a.svg" />
 </tile>
 <tile id="353" type="crops">
  <image width="160" height="160" source="wheat-12356-a.svg" />
 </tile>
 <tile id="354" type="crops">
  <image width="160" height="160" source="wheat-12456-a.svg" />
 </tile>
 <tile id="355" type="crops">
  <image width="160" height="160" source="wheat-13456-a.svg" />
 </tile>
 <tile id="356" type="crops">
  <image width="160" height="160" source="wheat-23456-a.svg" />
 </tile>
 <tile id="357" type="crops">
  <image width="160" height="160" source="wheat-123456-a.svg" />
 </tile>
 <tile id="358" type="crops">
  <image width="160" height="160" source="barley-0-a.svg" />
 </tile>
 <tile id="359" type="crops">
  <image width="160" height="160" source="barley-1-a.svg" />
 </tile>
 <tile id="360" type="crops">
  <image width="160" height="160" source="barley-2-a.svg" />
 </tile>
 <tile id="361" type="crops">
  <image width="160" height="160" source="barley-3-a.svg" />
 </tile>
 <tile id="362" type="crops">
  <image width="160" height="160" source="barley-4-a.svg" />
 </tile>
 <tile id="363" type="crops">
  <image width="160" height="160" source="barley-5-a.svg" />
 </tile>
 <tile id="364" type="crops">
  <image width="160" height="160" source="barley-6-a.svg" />
 </tile>
 <tile id="365" type="crops">
  <image width="160" height="160" source="barley-12-a.svg" />
 </tile>
 <tile id="366" type="crops">
  <image width="160" height="160" source="barley-13-a.svg" />
 </tile>
 <tile id="367" type="crops">
  <image width="160" height="160" source="barley-23-a.svg" />
 </tile>
 <tile id="368" type="crops">
  <image width="160" height="160" source="barley-14-a.svg" />
 </tile>
 <tile id="369" type="crops">
  <image width="160" height="160" source="barley-24-a.svg" />
 </tile>
 <tile id="370" type="crops">
  <image width="160" height="160" source="barley-34-a.svg" />
 </tile>
 <tile id="371" type="crops">
  <image width="160" height="160" source="barley-15-a.svg" />
 </tile>
 <tile id="372" type="crops">
  <image width="160" height="160" source="barley-25-a.svg" />
 </tile>
 <tile id="373" type="crops">
  <image width="160" height="160" source="barley-35-a.svg" />
 </tile>
 <tile id="374" type="crops">
  <image width="160" height="160" source="barley-45-a.svg" />
 </tile>
 <tile id="375" type="crops">
  <image width="160" height="160" source="barley-16-a.svg" />
 </tile>
 <tile id="376" type="crops">
  <image width="160" height="160" source="barley-26-a.svg" />
 </tile>
 <tile id="377" type="crops">
  <image width="160" height="160" source="barley-36-a.svg" />
 </tile>
 <tile id="378" type="crops">
  <image width="160" height="160" source="barley-46-a.svg" />
 </tile>
 <tile id="379" type="crops">
  <image width="160" height="160" source="barley-56-a.svg" />
 </tile>
 <tile id="380" type="crops">
  <image width="160" height="160" source="barley-123-a.svg" />
 </tile>
 <tile id="381" type="crops">
  <image width="160" height="160" source="barley-124-a.svg" />
 </tile>
 <tile id="382" type="crops">
  <image width="160" height="160" source="barley-134-a.svg" />
 </tile>
 <tile id="383" type="crops">
  <image width="160" height="160" source="barley-234-a.svg" />
 </tile>
 <tile id="384" type="crops">
  <image width="160" height="160" source="barley-125-a.svg" />
 </tile>
 <tile id="385" type="crops">
  <image width="160" height="160" source="barley-135-a.svg" />
 </tile>
 <tile id="386" type="crops">
  <image width="160" height="160" source="barley-235-a.svg" />
 </tile>
 <tile id="387" type="crops">
  <image width="160" height="160" source="barley-145-a.svg" />
 </tile>
 <tile id="388" type="crops">
  <image width="160" height="160" source="barley-245-a.svg" />
 </tile>
 <tile id="389" type="crops">
  <image width="160" height="160" source="barley-345-a.svg" />
 </tile>
 <tile id="390" type="crops">
  <image width="160" height="160" source="barley-126-a.svg" />
 </tile>
 <tile id="391" type="crops">
  <image width="160" height="160" source="barley-136-a.svg" />
 </tile>
 <tile id="392" type="crops">
  <image width="160" height="160" source="barley-236-a.svg" />
 </tile>
 <tile id="393" type="crops">
  <image width="160" height="160" source="barley-146-a.svg" />
 </tile>
 <tile id="394" type="crops">
  <image width="160" height="160" source="barley-246-a.svg" />
 </tile>
 <tile id="395" type="crops">
  <image width="160" height="160" source="barley-346-a.svg" />
 </tile>
 <tile id="396" type="crops">
  <image width="160" height="160" source="barley-156-a.svg" />
 </tile>
 <tile id="397" type="crops">
  <image width="160" height="160" source="barley-256-a.svg" />
 </tile>
 <tile id="398" type="crops">
  <image width="160" height="160" source="barley-356-a.svg" />
 </tile>
 <tile id="399" type="crops">
  <image width="160" height="160" source="barley-456-a.svg" />
 </tile>
 <tile id="400" type="crops">
  <image width="160" height="160" source="barley-1234-a.svg" />
 </tile>
 <tile id="401" type="crops">
  <image width="160" height="160" source="barley-1235-a.svg" />
 </tile>
 <tile id="402" type="crops">
  <image width="160" height="160" source="barley-1245-a.svg" />
 </tile>
 <tile id="403" type="crops">
  <image width="160" height="160" source="barley-1345-a.svg" />
 </tile>
 <tile id="404" type="crops">
  <image width="160" height="160" source="barley-2345-a.svg" />
 </tile>
 <tile id="405" type="crops">
  <image width="160" height="160" source="barley-1236-a.svg" />
 </tile>
 <tile id="406" type="crops">
  <image width="160" height="160" source="barley-1246-a.svg" />
 </tile>
 <tile id="407" type="crops">
  <image width="160" height="160" source="barley-1346-a.svg" />
 </tile>
 <tile id="408" type="crops">
  <image width="160" height="160" source="barley-2346-a.svg" />
 </tile>
 <tile id="409" type="crops">
  <image width="160" height="160" source="barley-1256-a.svg" />
 </tile>
 <tile id="410" type="crops">
  <image width="160" height="160" source="barley-1356-a.svg" />
 </tile>
 <tile id="411" type="crops">
  <image width="160" height="160" source="barley-2356-a.svg" />
 </tile>
 <tile id="412" type="crops">
  <image width="160" height="160" source="barley-1456-a.svg" />
 </tile>
 <tile id="413" type="crops">
  <image width="160" height="160" source="barley-2456-a.svg" />
 </tile>
 <tile id="414" type="crops">
  <image width="160" height="160" source="barley-3456-a.svg" />
 </tile>
 <tile id="415" type="crops">
  <image width="160" height="160" source="barley-12345-a.svg" />
 </tile>
 <tile id="416" type="crops">
  <image width="160" height="160" source="barley-12346-a.svg" />
 </tile>
 <tile id="417" type="crops">
  <image width="160" height="160" source="barley-12356-a.svg" />
 </tile>
 <tile id="418" type="crops">
  <image width="160" height="160" source="barley-12456-a.svg" />
 </tile>
 <tile id="419" type="crops">
  <image width="160" height="160" source="barley-13456-a.svg" />
 </tile>
 <tile id="420" type="crops">
  <image width="160" height="160" source="barley-23456-a.svg" />
 </tile>
 <tile id="421" type="crops">
  <image width="160" height="160" source="barley-123456-a.svg" />
 </tile>
 <tile id="422" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1-a.svg" />
 </tile>
 <tile id="423" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-2-a.svg" />
 </tile>
 <tile id="424" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-3-a.svg" />
 </tile>
 <tile id="425" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-4-a.svg" />
 </tile>
 <tile id="426" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-5-a.svg" />
 </tile>
 <tile id="427" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-6-a.svg" />
 </tile>
 <tile id="428" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-12-a.svg" />
 </tile>
 <tile id="429" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-13-a.svg" />
 </tile>
 <tile id="430" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-23-a.svg" />
 </tile>
 <tile id="431" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-14-a.svg" />
 </tile>
 <tile id="432" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-24-a.svg" />
 </tile>
 <tile id="433" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-34-a.svg" />
 </tile>
 <tile id="434" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-15-a.svg" />
 </tile>
 <tile id="435" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-25-a.svg" />
 </tile>
 <tile id="436" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-35-a.svg" />
 </tile>
 <tile id="437" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-45-a.svg" />
 </tile>
 <tile id="438" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-16-a.svg" />
 </tile>
 <tile id="439" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-26-a.svg" />
 </tile>
 <tile id="440" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-36-a.svg" />
 </tile>
 <tile id="441" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-46-a.svg" />
 </tile>
 <tile id="442" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-56-a.svg" />
 </tile>
 <tile id="443" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-123-a.svg" />
 </tile>
 <tile id="444" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-124-a.svg" />
 </tile>
 <tile id="445" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-134-a.svg" />
 </tile>
 <tile id="446" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-234-a.svg" />
 </tile>
 <tile id="447" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-125-a.svg" />
 </tile>
 <tile id="448" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-135-a.svg" />
 </tile>
 <tile id="449" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-235-a.svg" />
 </tile>
 <tile id="450" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-145-a.svg" />
 </tile>
 <tile id="451" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-245-a.svg" />
 </tile>
 <tile id="452" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-345-a.svg" />
 </tile>
 <tile id="453" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-126-a.svg" />
 </tile>
 <tile id="454" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-136-a.svg" />
 </tile>
 <tile id="455" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-236-a.svg" />
 </tile>
 <tile id="456" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-146-a.svg" />
 </tile>
 <tile id="457" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-246-a.svg" />
 </tile>
 <tile id="458" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-346-a.svg" />
 </tile>
 <tile id="459" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-156-a.svg" />
 </tile>
 <tile id="460" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-256-a.svg" />
 </tile>
 <tile id="461" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-356-a.svg" />
 </tile>
 <tile id="462" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-456-a.svg" />
 </tile>
 <tile id="463" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1234-a.svg" />
 </tile>
 <tile id="464" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1235-a.svg" />
 </tile>
 <tile id="465" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1245-a.svg" />
 </tile>
 <tile id="466" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1345-a.svg" />
 </tile>
 <tile id="467" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-2345-a.svg" />
 </tile>
 <tile id="468" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1236-a.svg" />
 </tile>
 <tile id="469" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1246-a.svg" />
 </tile>
 <tile id="470" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1346-a.svg" />
 </tile>
 <tile id="471" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-2346-a.svg" />
 </tile>
 <tile id="472" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1256-a.svg" />
 </tile>
 <tile id="473" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1356-a.svg" />
 </tile>
 <tile id="474" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-2356-a.svg" />
 </tile>
 <tile id="475" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-1456-a.svg" />
 </tile>
 <tile id="476" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-2456-a.svg" />
 </tile>
 <tile id="477" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-3456-a.svg" />
 </tile>
 <tile id="478" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-12345-a.svg" />
 </tile>
 <tile id="479" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-12346-a.svg" />
 </tile>
 <tile id="480" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-12356-a.svg" />
 </tile>
 <tile id="481" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-12456-a.svg" />
 </tile>
 <tile id="482" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-13456-a.svg" />
 </tile>
 <tile id="483" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-23456-a.svg" />
 </tile>
 <tile id="484" type="decoration">
  <properties>
   <property name="level" type="int" value="1" />
  </properties>
  <image width="160" height="160" source="slope-123456-a.svg" />
 </tile>
 <tile id="485" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1-a.svg" />
 </tile>
 <tile id="486" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-2-a.svg" />
 </tile>
 <tile id="487" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-3-a.svg" />
 </tile>
 <tile id="488" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-4-a.svg" />
 </tile>
 <tile id="489" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-5-a.svg" />
 </tile>
 <tile id="490" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-6-a.svg" />
 </tile>
 <tile id="491" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-12-a.svg" />
 </tile>
 <tile id="492" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-13-a.svg" />
 </tile>
 <tile id="493" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-23-a.svg" />
 </tile>
 <tile id="494" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-14-a.svg" />
 </tile>
 <tile id="495" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-24-a.svg" />
 </tile>
 <tile id="496" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-34-a.svg" />
 </tile>
 <tile id="497" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-15-a.svg" />
 </tile>
 <tile id="498" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-25-a.svg" />
 </tile>
 <tile id="499" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-35-a.svg" />
 </tile>
 <tile id="500" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-45-a.svg" />
 </tile>
 <tile id="501" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-16-a.svg" />
 </tile>
 <tile id="502" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-26-a.svg" />
 </tile>
 <tile id="503" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-36-a.svg" />
 </tile>
 <tile id="504" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-46-a.svg" />
 </tile>
 <tile id="505" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-56-a.svg" />
 </tile>
 <tile id="506" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-123-a.svg" />
 </tile>
 <tile id="507" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-124-a.svg" />
 </tile>
 <tile id="508" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-134-a.svg" />
 </tile>
 <tile id="509" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-234-a.svg" />
 </tile>
 <tile id="510" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-125-a.svg" />
 </tile>
 <tile id="511" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-135-a.svg" />
 </tile>
 <tile id="512" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-235-a.svg" />
 </tile>
 <tile id="513" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-145-a.svg" />
 </tile>
 <tile id="514" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-245-a.svg" />
 </tile>
 <tile id="515" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-345-a.svg" />
 </tile>
 <tile id="516" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-126-a.svg" />
 </tile>
 <tile id="517" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-136-a.svg" />
 </tile>
 <tile id="518" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-236-a.svg" />
 </tile>
 <tile id="519" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-146-a.svg" />
 </tile>
 <tile id="520" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-246-a.svg" />
 </tile>
 <tile id="521" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-346-a.svg" />
 </tile>
 <tile id="522" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-156-a.svg" />
 </tile>
 <tile id="523" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-256-a.svg" />
 </tile>
 <tile id="524" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-356-a.svg" />
 </tile>
 <tile id="525" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-456-a.svg" />
 </tile>
 <tile id="526" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1234-a.svg" />
 </tile>
 <tile id="527" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1235-a.svg" />
 </tile>
 <tile id="528" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1245-a.svg" />
 </tile>
 <tile id="529" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1345-a.svg" />
 </tile>
 <tile id="530" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-2345-a.svg" />
 </tile>
 <tile id="531" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1236-a.svg" />
 </tile>
 <tile id="532" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1246-a.svg" />
 </tile>
 <tile id="533" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1346-a.svg" />
 </tile>
 <tile id="534" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-2346-a.svg" />
 </tile>
 <tile id="535" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1256-a.svg" />
 </tile>
 <tile id="536" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1356-a.svg" />
 </tile>
 <tile id="537" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-2356-a.svg" />
 </tile>
 <tile id="538" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-1456-a.svg" />
 </tile>
 <tile id="539" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-2456-a.svg" />
 </tile>
 <tile id="540" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-3456-a.svg" />
 </tile>
 <tile id="541" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-12345-a.svg" />
 </tile>
 <tile id="542" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-12346-a.svg" />
 </tile>
 <tile id="543" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-12356-a.svg" />
 </tile>
 <tile id="544" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-12456-a.svg" />
 </tile>
 <tile id="545" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-13456-a.svg" />
 </tile>
 <tile id="546" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-23456-a.svg" />
 </tile>
 <tile id="547" type="decoration">
  <properties>
   <property name="level" type="int" value="2" />
  </properties>
  <image width="160" height="160" source="slope-123456-a.svg" />
 </tile>
 <tile id="548" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1-a.svg" />
 </tile>
 <tile id="549" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-2-a.svg" />
 </tile>
 <tile id="550" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-3-a.svg" />
 </tile>
 <tile id="551" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-4-a.svg" />
 </tile>
 <tile id="552" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-5-a.svg" />
 </tile>
 <tile id="553" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-6-a.svg" />
 </tile>
 <tile id="554" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-12-a.svg" />
 </tile>
 <tile id="555" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-13-a.svg" />
 </tile>
 <tile id="556" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-23-a.svg" />
 </tile>
 <tile id="557" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-14-a.svg" />
 </tile>
 <tile id="558" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-24-a.svg" />
 </tile>
 <tile id="559" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-34-a.svg" />
 </tile>
 <tile id="560" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-15-a.svg" />
 </tile>
 <tile id="561" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-25-a.svg" />
 </tile>
 <tile id="562" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-35-a.svg" />
 </tile>
 <tile id="563" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-45-a.svg" />
 </tile>
 <tile id="564" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-16-a.svg" />
 </tile>
 <tile id="565" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-26-a.svg" />
 </tile>
 <tile id="566" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-36-a.svg" />
 </tile>
 <tile id="567" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-46-a.svg" />
 </tile>
 <tile id="568" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-56-a.svg" />
 </tile>
 <tile id="569" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-123-a.svg" />
 </tile>
 <tile id="570" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-124-a.svg" />
 </tile>
 <tile id="571" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-134-a.svg" />
 </tile>
 <tile id="572" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-234-a.svg" />
 </tile>
 <tile id="573" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-125-a.svg" />
 </tile>
 <tile id="574" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-135-a.svg" />
 </tile>
 <tile id="575" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-235-a.svg" />
 </tile>
 <tile id="576" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-145-a.svg" />
 </tile>
 <tile id="577" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-245-a.svg" />
 </tile>
 <tile id="578" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-345-a.svg" />
 </tile>
 <tile id="579" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-126-a.svg" />
 </tile>
 <tile id="580" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-136-a.svg" />
 </tile>
 <tile id="581" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-236-a.svg" />
 </tile>
 <tile id="582" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-146-a.svg" />
 </tile>
 <tile id="583" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-246-a.svg" />
 </tile>
 <tile id="584" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-346-a.svg" />
 </tile>
 <tile id="585" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-156-a.svg" />
 </tile>
 <tile id="586" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-256-a.svg" />
 </tile>
 <tile id="587" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-356-a.svg" />
 </tile>
 <tile id="588" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-456-a.svg" />
 </tile>
 <tile id="589" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1234-a.svg" />
 </tile>
 <tile id="590" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1235-a.svg" />
 </tile>
 <tile id="591" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1245-a.svg" />
 </tile>
 <tile id="592" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1345-a.svg" />
 </tile>
 <tile id="593" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-2345-a.svg" />
 </tile>
 <tile id="594" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1236-a.svg" />
 </tile>
 <tile id="595" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1246-a.svg" />
 </tile>
 <tile id="596" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1346-a.svg" />
 </tile>
 <tile id="597" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-2346-a.svg" />
 </tile>
 <tile id="598" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1256-a.svg" />
 </tile>
 <tile id="599" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1356-a.svg" />
 </tile>
 <tile id="600" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-2356-a.svg" />
 </tile>
 <tile id="601" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-1456-a.svg" />
 </tile>
 <tile id="602" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-2456-a.svg" />
 </tile>
 <tile id="603" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-3456-a.svg" />
 </tile>
 <tile id="604" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-12345-a.svg" />
 </tile>
 <tile id="605" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-12346-a.svg" />
 </tile>
 <tile id="606" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-12356-a.svg" />
 </tile>
 <tile id="607" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-12456-a.svg" />
 </tile>
 <tile id="608" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-13456-a.svg" />
 </tile>
 <tile id="609" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-23456-a.svg" />
 </tile>
 <tile id="610" type="decoration">
  <properties>
   <property name="level" type="int" value="3" />
  </properties>
  <image width="160" height="160" source="slope-123456-a.svg" />
 </tile>
 <tile id="611" type="decoration">
  <image width="160" height="160" source="lush-0-a.svg" />
 </tile>
 <tile id="612" type="decoration">
  <image width="160" height="160" source="lush-0-b.svg" />
 </tile>
 <tile id="613" type="decoration">
  <image width="160" height="160" source="lush-0-c.svg" />
 </tile>
 <tile id="614" type="decoration">
  <image width="160" height="160" source="lush-0-d.svg" />
 </tile>
 <tile id="615" type="decoration">
  <image width="160" height="160" source="lush-0-e.svg" />
 </tile>
 <tile id="616" type="decoration">
  <image width="160" height="160" source="lush-0-f.svg" />
 </tile>
 <tile id="617" type="decoration">
  <image width="160" height="160" source="dry-0-a.svg" />
 </tile>
 <tile id="618" type="decoration">
  <image width="160" height="160" source="dry-0-b.svg" />
 </tile>
 <tile id="619" type="decoration">
  <image width="160" height="160" source="dry-0-c.svg" />
 </tile>
 <tile id="620" type="decoration">
  <image width="160" height="160" source="dry-0-d.svg" />
 </tile>
 <tile id="621" type="decoration">
  <image width="160" height="160" source="dry-0-e.svg" />
 </tile>
 <tile id="622" type="decoration">
  <image width="160" height="160" source="dry-0-f.svg" />
 </tile>
</tileset>
