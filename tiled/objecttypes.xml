<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of snowfight.tiled-project, for snowfight-1.8.tiled-project. Tiled 1.9 and later must not load this:
     it would replace those classes with ones that are drawn filled. -->
<objecttypes>
 <objecttype name="spawn" color="#2ecc71"/>
 <objecttype name="crate" color="#b9770e"/>
 <objecttype name="one_way" color="#d4ac6e"/>
 <objecttype name="ice" color="#7fdbff"/>
 <objecttype name="moving_platform" color="#e67e22">
  <property name="dx" type="float" default="0"/>
  <property name="dy" type="float" default="0"/>
  <property name="ice" type="bool" default="false"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
 </objecttype>
 <objecttype name="path" color="#e67e22"/>
 <objecttype name="sign" color="#f1c40f">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="fort" color="#aeb6bf"/>
 <objecttype name="house_front" color="#b03a2e"/>
 <objecttype name="pickup" color="#ff6fb5">
  <property name="kind" type="string" default=""/>
 </objecttype>
 <objecttype name="flag" color="#ff8c1a"/>
 <objecttype name="finish" color="#ffffff"/>
 <objecttype name="cave" color="#4a4e69"/>
 <objecttype name="bounds" color="#e74c3c"/>
 <objecttype name="region" color="#9b59b6">
  <property name="anchor_x" type="bool" default="false"/>
  <property name="anchor_y" type="bool" default="false"/>
  <property name="offset_x" type="float" default="0"/>
  <property name="offset_y" type="float" default="0"/>
  <property name="overlap" type="float" default="0"/>
  <property name="priority" type="int" default="0"/>
  <property name="room" type="bool" default="false"/>
  <property name="zoom" type="float" default="1"/>
 </objecttype>
 <objecttype name="cue" color="#1abc9c">
  <property name="core" type="float" default="0.4"/>
  <property name="pull" type="float" default="0.5"/>
  <property name="zoom" type="float" default="1"/>
 </objecttype>
 <objecttype name="rail" color="#3498db">
  <property name="priority" type="int" default="0"/>
  <property name="reach" type="float" default="6"/>
  <property name="zoom" type="float" default="1"/>
 </objecttype>
 <objecttype name="camera_trigger" color="#5d6d7e">
  <property name="effect" type="string" default="none"/>
  <property name="seconds" type="float" default="1"/>
  <property name="strength" type="float" default="0.8"/>
  <property name="target" type="object" default="0"/>
  <property name="zoom" type="float" default="1"/>
 </objecttype>
</objecttypes>
