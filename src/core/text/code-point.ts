export function codePointName(character: string): string {
  return `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** `41` gives `A`. A byte beyond ASCII comes out as Latin-1. */
export const characterOfHex = (digits: string): string => String.fromCharCode(parseInt(digits, 16));
