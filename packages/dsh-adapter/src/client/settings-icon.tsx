import { Chessboard } from '@agent-team/panel-ui'
import { useCallback, useState } from 'react'
import { createPortal } from 'react-dom'

export const SETTINGS_LABEL = 'AgentTeam'

/** For the slot that 0.2.2 has for it. */
export const SettingsIcon = ({ size = 16 }: { size?: number }) => <Chessboard size={size} />

/**
 * Earlier lines give every plugin's section a gear. This is mounted elsewhere in their dialog, and draws into our row,
 * where a style hides the gear. If the row is not as expected, the gear stays.
 */
export function SettingsIconOverGear() {
  const [row, setRow] = useState<Element | null>()
  const findRow = useCallback((anchor: HTMLElement | null) => {
    const gears = anchor?.closest('[role=dialog]')?.querySelectorAll('nav button > svg') ?? []
    setRow([...gears].map((gear) => gear.parentElement).find((button) => button?.textContent === SETTINGS_LABEL))
  }, [])
  const icon = (
    <span className="agent-team-icon">
      <SettingsIcon />
    </span>
  )
  return (
    <span hidden ref={findRow}>
      {row && createPortal(icon, row)}
    </span>
  )
}
