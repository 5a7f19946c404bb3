<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>$app_id</id>
  <name>$name</name>
  <summary>$summary</summary>
  <developer_name>The Baker's Dozen maintainers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Baker's Dozen is a patience game of thirteen columns, in which nothing is hidden and nearly
      every deal can be won. It uses no network: your games stay on your device.
    </p>
    <ul>
      <li>Hints that lead to a win, and a review that finds the move that lost a game</li>
      <li>A daily deal with a calendar, and statistics</li>
      <li>Good Measure, Portuguese Solitaire and Spanish Patience as well</li>
      <li>Play by mouse, by keyboard or with a screen reader</li>
    </ul>
  </description>
  <launchable type="desktop-id">$app_id.desktop</launchable>
  <url type="homepage">https://bakersdozen.example/</url>
  <provides>
    <binary>bakersdozen</binary>
    <mediatype>application/x-bakersdozen-game</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$day"/>
  </releases>
</component>
