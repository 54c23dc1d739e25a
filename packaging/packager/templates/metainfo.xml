<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>{{.Details.ID}}</id>
  <name>{{.Details.Name}}</name>
  <summary>A demon auto-battler where your fight is your shop</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Emberdeep authors</developer_name>
  {{- with .Homepage}}
  <url type="homepage">{{html .}}</url>
  {{- end}}
  <description>
    <p>
      Every door of the Descent shows its enemies in full, and what you beat is what you may recruit or eat.
      A run takes about half an hour, through 18 floors and three bosses.
    </p>
    <p>
      The same camp leads to an endless dungeon, a trivia dungeon and a permadeath world. The game plays offline.
      An optional server keeps your progress and ranks your runs.
    </p>
  </description>
  <launchable type="desktop-id">{{.Details.ID}}.desktop</launchable>
  <provides>
    <binary>emberdeep</binary>
    <mediatype>{{.ReplayType}}</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">moderate</content_attribute>
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="{{.Details.Version}}" date="{{.Date.Format "2006-01-02"}}"/>
  </releases>
</component>
