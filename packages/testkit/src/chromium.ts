import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import type { Browser, LaunchOptions } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const OFFLINE = ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic']

/** Chromium obeys only the last `--disable-features`, so ours must also name those that Playwright turns off. */
const DISABLED_FEATURES = [
  // The address bar's pop-ups, which no test sees, are over half the cost of opening a page.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // These reach the network.
  'AimEnabled',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  // These change how pages load and close.
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
]

function findChromium(): string {
  const directories = (process.env.PATH ?? '').split(delimiter)
  const found =
    process.env.CHROMIUM || NAMES.flatMap((name) => directories.map((dir) => join(dir, name))).find(existsSync)
  if (!found)
    throw new Error('Chromium is not on the PATH. Install it, or set CHROMIUM to a Chromium or Chrome binary.')
  return found
}

export async function launchChromium(options: LaunchOptions = {}): Promise<Browser> {
  const { chromium } = await import('playwright-core')
  const args = [...OFFLINE, '--disable-gpu', `--disable-features=${DISABLED_FEATURES.join()}`, ...(options.args ?? [])]
  return chromium.launch({ executablePath: findChromium(), ...options, args })
}
