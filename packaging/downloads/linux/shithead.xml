<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-shithead-match">
    <comment>Shithead match</comment>
    <sub-class-of type="application/json"/>
    <icon name="shithead"/>
    <glob pattern="*.shithead"/>
  </mime-type>
</mime-info>
