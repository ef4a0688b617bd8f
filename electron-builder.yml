appId: app.datasphere.atlas
productName: Datasphere Atlas
copyright: Copyright © 2026 The Datasphere Atlas contributors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: assets/icons
files:
  - dist/{main,preload,renderer}/**
  - dist/credits.json
  - assets/icons/256x256.png
  - LICENSE
  - '!**/*.map'
  # Each font package holds nine weights and their previews.
  - '!node_modules/@expo-google-fonts/**/*.png'
  - '!node_modules/@expo-google-fonts/*/{100,200,300,800,900}*'
  - '!node_modules/@expo-google-fonts/*/{500,600}*'
  - '!node_modules/@expo-google-fonts/source-sans-pro/*_{200,300,600,900}*'
  - '!node_modules/@expo-google-fonts/noto-sans-sc/700*'
# A native module cannot be loaded from inside the archive.
asarUnpack:
  - node_modules/@myriaddreamin/**/*.node
npmRebuild: false
publish: null
extraMetadata:
  # A deb must name a home page, and the project has none: this address is reserved never to exist.
  homepage: https://datasphere-atlas.invalid

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: datasphere
    name: Datasphere Atlas project
    description: Datasphere Atlas project
    mimeType: application/x-datasphere-atlas
    role: Editor

linux:
  target: [AppImage, deb]
  executableName: datasphere-atlas
  icon: assets/icons
  category: Game;RolePlaying
  maintainer: The Datasphere Atlas contributors
  synopsis: A map editor for Numenera datasphere adventures

win:
  target: nsis
  icon: assets/icons/icon.ico
nsis:
  oneClick: false
  # The file association is registered only for a machine-wide install.
  perMachine: true

mac:
  target: dmg
  icon: assets/icons/icon.icns
  category: public.app-category.role-playing-games
