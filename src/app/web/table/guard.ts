import { useEffect, useState } from 'preact/hooks';

const SETTLING = 400;

/** False for a moment after `what` changes, so that a tap meant for the screen before does nothing on this one. */
export function useSettled(what: string): boolean {
  const [settled, setSettled] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(what), SETTLING);
    return () => clearTimeout(timer);
  }, [what]);
  return settled === what;
}
