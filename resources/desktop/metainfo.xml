<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@ID@</id>
  <name>Kingfisher Canal Checkers</name>
  <summary>Play checkers by mouse, by keyboard or by ear</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      American checkers with cookies, against Otis the otter. He can be gentle enough for a child
      or sharp enough for a club player, and all of the game works with a screen reader.
    </p>
    <p>It has lessons, puzzles and a coach, and it opens, analyses and reviews PDN files.</p>
  </description>
  <launchable type="desktop-id">@ID@.desktop</launchable>
  <provides>
    <binary>kingfisher</binary>
    <mediatype>application/x-pdn</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
