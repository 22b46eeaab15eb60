interface ImportMetaEnv {
  readonly VERSION: string;
}

declare module 'virtual:licences' {
  const text: string;
  export default text;
}

declare module 'virtual:examples' {
  /** A file of `public/examples/`, by its name there. */
  export function exampleFile(name: string): Promise<File>;
}
