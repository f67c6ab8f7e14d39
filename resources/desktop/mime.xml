<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pdn">
    <comment>Checkers games</comment>
    <sub-class-of type="text/plain"/>
    <icon name="@ID@"/>
    <glob pattern="*.pdn"/>
  </mime-type>
</mime-info>
