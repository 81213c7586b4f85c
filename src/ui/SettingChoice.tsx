import type { JSX } from 'solid-js';
import { Choice } from './Options.tsx';
import type { ToolState } from './tool-state.ts';

interface SettingChoiceProps<Name extends string, Option extends string> {
  state: ToolState<Record<NoInfer<Name>, NoInfer<Option>>>;
  /** Its deep-link name. */
  name: Name;
  options: readonly Option[];
  /** The tool's translator, which must have the messages `<name>` and `<name>.<option>`. */
  t: (key: NoInfer<Name | `${Name}.${Option}`>) => string;
}

/** A `Choice` for one of the tool's values. */
export function SettingChoice<Name extends string, Option extends string>(
  props: SettingChoiceProps<Name, Option>,
): JSX.Element {
  return (
    <Choice<Option>
      label={props.t(props.name)}
      options={props.options}
      labelOf={(option) => props.t(`${props.name}.${option}`)}
      value={props.state.values[props.name]}
      onChoose={(option) => props.state.set({ [props.name]: option } as Record<Name, Option>)}
    />
  );
}
