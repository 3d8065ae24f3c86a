import { defineConfig } from 'vitest/config'

// A test starts git dozens of times, which a busy machine makes slow.
export default defineConfig({ test: { testTimeout: 30_000, maxWorkers: 2 } })
