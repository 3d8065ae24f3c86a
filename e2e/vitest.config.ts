import { configDefaults, defineConfig } from 'vitest/config'

// One DSH at a time. The first launch also installs DSH and the plugin.
export default defineConfig(({ mode }) => ({
  test: {
    // These need the network namespace that `npm test -- agents` makes.
    ...(mode === 'agents'
      ? { include: ['agents/**/*.test.ts'] }
      : { exclude: [...configDefaults.exclude, 'agents/**'] }),
    fileParallelism: false,
    // Its entries hold resolved paths, which an install can leave stale.
    fsModuleCache: false,
    testTimeout: 120_000,
    hookTimeout: 240_000,
  },
}))
