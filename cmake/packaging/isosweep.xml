<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-isosweep-replay">
    <comment>Isosweep replay</comment>
    <comment xml:lang="ko">Isosweep 리플레이</comment>
    <sub-class-of type="text/plain"/>
    <icon name="isosweep"/>
    <glob pattern="*.isoreplay"/>
    <magic><match type="string" offset="0" value="isosweep-replay "/></magic>
  </mime-type>
</mime-info>
