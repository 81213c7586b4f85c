/** What is left where a secret was taken out, or is yet to be filled in. */
const PLACEHOLDER = /^(?:(?:Bearer |Basic )?(?:REDACTED|\*+|\$?\{\{?[a-zA-Z_. ]+\}\}?)|)$/;

export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value);
