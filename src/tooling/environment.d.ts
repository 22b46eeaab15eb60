interface ImportMetaEnv {
  readonly VERSION: string;
}

declare module 'virtual:licences' {
  const text: string;
  export default text;
}
