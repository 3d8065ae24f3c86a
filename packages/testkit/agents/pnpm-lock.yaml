lockfileVersion: '9.0'

settings:
  autoInstallPeers: true
  excludeLinksFromLockfile: false

importers:

  .:
    dependencies:
      '@zed-industries/codex-acp-linux-x64':
        specifier: 0.16.0
        version: 0.16.0
      opencode-linux-x64:
        specifier: 1.19.6
        version: 1.19.6

packages:

  '@zed-industries/codex-acp-linux-x64@0.16.0':
    resolution: {integrity: sha512-xs5zZBLpJuciEbZNx6ZSNL0qCa9h3i/zWpj40sp6QtF+L4Ow/7qzHdBzboGhHdcz1jrLedfZeRFDA2Elj8TLMA==}
    cpu: [x64]
    os: [linux]
    hasBin: true

  opencode-linux-x64@1.19.6:
    resolution: {integrity: sha512-SUQS023u46+2+wMUej1Cm8VSFpHUd2c6cO4m2r7suRaCgrdIjR1iXr7ebl31xb/gHzaYS65xnj1fxRqHpzhU1A==}
    cpu: [x64]
    os: [linux]

snapshots:

  '@zed-industries/codex-acp-linux-x64@0.16.0': {}

  opencode-linux-x64@1.19.6: {}
