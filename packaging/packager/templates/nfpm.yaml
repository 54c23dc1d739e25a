name: emberdeep
version: {{.Details.Version}}
arch: {{.Arch}}
section: games
maintainer: {{printf "%q" .Maintainer}}
homepage: {{printf "%q" .Homepage}}
license: MIT
mtime: {{.Date.Format "2006-01-02T15:04:05Z07:00"}}
description: |-
  demon auto-battler where your fight is your shop
  Every door of the Descent shows its enemies in full, and what you beat is
  what you may recruit or eat. The same camp leads to an endless dungeon, a
  trivia dungeon and a permadeath world. The game plays offline.

contents:
  - {src: game/share/, dst: /usr/share}
  - {src: emberdeep.6.gz, dst: /usr/share/man/man6/emberdeep.6.gz}
  - {src: CHANGELOG.md.gz, dst: /usr/share/doc/emberdeep/CHANGELOG.md.gz}

  - {packager: deb, src: game/bin/emberdeep, dst: /usr/games/emberdeep}
  - {packager: deb, src: changelog.gz, dst: /usr/share/doc/emberdeep/changelog.gz}
  - {packager: deb, src: copyright, dst: /usr/share/doc/emberdeep/copyright}
  - {packager: deb, src: game/LICENCES.txt, dst: /usr/share/doc/emberdeep/LICENCES.txt}
  - {packager: deb, src: lintian-overrides, dst: /usr/share/lintian/overrides/emberdeep}

  - {packager: rpm, src: game/bin/emberdeep, dst: /usr/bin/emberdeep}
  - {packager: rpm, type: dir, dst: /usr/share/doc/emberdeep}
  - {packager: rpm, type: dir, dst: /usr/share/licenses/emberdeep}
  - {packager: rpm, type: license, src: game/LICENCES.txt, dst: /usr/share/licenses/emberdeep/LICENCES.txt}

# GLFW loads the X extensions as it starts. A dialog program says why, when there is no OpenGL.
overrides:
  deb:
    depends:
      - libc6 (>= {{.Glibc}})
      - libasound2t64 | libasound2
      - libgl1
      - libx11-6
      - libxcursor1
      - libxi6
      - libxinerama1
      - libxrandr2
      - x11-utils | zenity | kdialog
    recommends: [libgl1-mesa-dri]
  rpm:
    depends:
      - libc.so.6(GLIBC_{{.Glibc}})(64bit)
      - libasound.so.2()(64bit)
      - libGL.so.1()(64bit)
      - libX11.so.6()(64bit)
      - libXcursor.so.1()(64bit)
      - libXi.so.6()(64bit)
      - libXinerama.so.1()(64bit)
      - libXrandr.so.2()(64bit)
    recommends: [zenity]

rpm:
  buildhost: localhost
