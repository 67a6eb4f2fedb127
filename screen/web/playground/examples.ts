import built from "built:examples";

export interface Example {
  group: string;
  name: string;
  text: string;
}

/** The first is what a newcomer sees. */
export const EXAMPLES: readonly Example[] = built;
