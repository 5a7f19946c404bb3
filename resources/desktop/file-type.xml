<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-bakersdozen-game">
    <comment>$file_type</comment>
    <sub-class-of type="text/plain"/>
    <icon name="$app_id"/>
    <glob pattern="*.bdgame"/>
    <magic priority="50">
      <match type="string" offset="0" value="# Baker's Dozen game"/>
    </magic>
  </mime-type>
</mime-info>
