import type { LinkValues } from '../core/deep-link.ts';
import type { Codes, Finding, Refusal } from '../core/finding.ts';
import { completeValues, type Inputs, type ValuesOf } from '../ui/inputs.ts';

/** What a tool shows for some input. */
export interface Computed<Set extends Codes = Codes> {
  /** By `data-field` name. */
  fields?: Record<string, string>;
  findings?: Finding<Set>[];
  refusal?: Refusal<Set>;
}

/** Lazy parts that the page asks for from its head, before its own script has arrived. */
interface EarlyParts {
  /** `input` is when the address has a deep link or the tab holds input for the tool. */
  when: 'always' | 'input';
  /** The files, below the tool's folder, that its `import()` calls name, in order. What two of them share goes with the first. */
  parts: string[];
}

interface Definition<I extends Inputs, Set extends Codes> {
  /** Its place in menus and lists. */
  order: number;
  /** The path data of a 24 by 24 line icon. */
  icon: string;
  inputs: I;
  /** Every finding and refusal that it can show. The build fails when its messages lack one. */
  codes: readonly Set[];
  /** The message namespaces that it needs besides `common` and the one named after it. */
  messages?: string[];
  /** Those that only its lazy parts need. They end the page. */
  lazyMessages?: string[];
  /** Those that even its first answer can do without. They are a file of their own. */
  fetchedMessages?: string[];
  early?: EarlyParts;
  /** For a tool without an `Island.tsx`: the file in its folder that brings its `Widget.astro` to life. */
  script?: string;
  /** The tools that its page lists and its island can send values to. */
  related: string[];
  /** Whether it also has a bare page for other sites' frames. */
  embeddable?: boolean;
  /** Runs the widget's own logic at build time, for the examples in articles. */
  compute(values: ValuesOf<I>, locale: string): Computed<NoInfer<Set>> | Promise<Computed<NoInfer<Set>>>;
}

export interface ToolDescriptor extends Omit<Definition<Inputs, Codes>, 'compute'> {
  compute(values: LinkValues, locale: string): Computed | Promise<Computed>;
}

/** The default export of `src/tools/<id>/tool.ts`. Only the build loads it. */
export function defineTool<const I extends Inputs, Set extends Codes>(tool: Definition<I, Set>): ToolDescriptor {
  return {
    ...tool,
    compute: (values, locale) => tool.compute(completeValues(tool.inputs, values), locale) as Computed,
  };
}
