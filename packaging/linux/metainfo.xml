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
      <li>Hints that lead to a win, and a coach that shows which move lost a game, and why</li>
      <li>A lesson, drills to practise with, and a par to beat on every deal</li>
      <li>A daily deal with a calendar, and statistics</li>
      <li>Good Measure, Portuguese Solitaire and Spanish Patience as well</li>
      <li>Play by mouse, by touch, by keyboard or with a screen reader</li>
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
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="4.0.0" date="$day">
      <description>
        <ul>
          <li>The coach gives the reason for a loss on one screen, and answers each move that you try</li>
          <li>Hints name their goal, and safe cards go up by themselves</li>
          <li>A strip of your moves, a mark to return to, and a key for each rank</li>
          <li>A third kind of drill, and a friend's score to beat</li>
        </ul>
      </description>
    </release>
    <release version="3.0.0" date="2026-12-29">
      <description>
        <ul>
          <li>A simpler window, with a new first lesson</li>
          <li>The coach explains a loss one step at a time, and shows where a win wasted moves</li>
          <li>Short drills, some of them made from your own games</li>
          <li>Cards and felts are chosen from pictures</li>
        </ul>
      </description>
    </release>
    <release version="2.0.0" date="2026-12-25">
      <description>
        <ul>
          <li>The coach explains why a game was lost, and lets you try again</li>
          <li>A first lesson, puzzles, and puzzles made from your own mistakes</li>
          <li>A par for every deal, and results to share</li>
          <li>Play by touch</li>
          <li>Eight more languages</li>
        </ul>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
