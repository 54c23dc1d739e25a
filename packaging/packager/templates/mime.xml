<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{{.ReplayType}}">
    <comment>Emberdeep replay</comment>
    <comment xml:lang="de">Emberdeep-Aufzeichnung</comment>
    <comment xml:lang="es">repetición de Emberdeep</comment>
    <comment xml:lang="ru">Повтор Emberdeep</comment>
    <icon name="{{.Details.ID}}"/>
    <glob pattern="*{{.ReplayExtension}}"/>
    <magic>
      <match type="string" offset="0" value='{"format":"emberdeep-replay"'/>
    </magic>
  </mime-type>
</mime-info>
