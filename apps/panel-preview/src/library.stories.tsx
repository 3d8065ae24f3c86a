import type { Meta } from '@storybook/react-vite'
import { vastLibrary } from './scenes/library.ts'
import { story } from './story.tsx'

export default { title: 'Library' } satisfies Meta

export const TenThousandPractices = story(vastLibrary)
