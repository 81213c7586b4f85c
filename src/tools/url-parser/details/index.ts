// The specialists, and the views of findings, layers and removals. They follow the headline, and most links need none of them.
import { adoptStyles } from '../../../ui/adopt-styles.ts';
import css from './style.css?inline';

export { SPECIALISTS } from '../../../core/specialists.ts';
export { Findings } from './Findings.tsx';
export { LayerLinks } from './Layers.tsx';
export { Nested } from './Nested.tsx';
export { Remarks } from './Remarks.tsx';
export { Removals } from './Removals.tsx';
export { SignedEdit } from './SignedEdit.tsx';
export { SignInCheck } from './SignInCheck.tsx';

adoptStyles(css);
