import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Workers are made from blobs, which inherit this policy; one loaded from an address would not. */
function withPolicy(html: string, scripts: string, styles: string): string {
  const policy = [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src ${scripts}`,
    `style-src ${styles}`,
    // The clipboard parses the copied report, whose table rules are style attributes, under this policy.
    "style-src-attr 'unsafe-inline'",
    'worker-src blob:',
    'img-src data: blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(
    /<meta charset[^>]*>/,
    `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`,
  );
}

/** Lets the built page load its own code and nothing else. */
export function hostedPolicy(): Plugin {
  return {
    name: 'hosted-policy',
    apply: 'build',
    transformIndexHtml: (html) => withPolicy(html, "'self'", "'self'"),
  };
}

const hashOf = (text: string): string => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/** Folds the one script and style sheet into the page, under a policy that allows just those. */
export function singleFile(fileName: string): Plugin {
  return {
    name: 'single-file',
    enforce: 'post',
    // After Vite has filled in its placeholders for dynamic imports.
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        const take = (ending: string): string => {
          const [name, ...others] = Object.keys(bundle).filter((one) => one.endsWith(ending));
          if (others.length > 0) throw new Error(`Expected one ${ending} file.`);
          const file = bundle[name];
          delete bundle[name];
          return file.type === 'chunk' ? file.code : String(file.source);
        };
        // Inside a script element, these sequences would end it or change how it is parsed.
        const script = take('.js').replace(/<(?=\/script|!--)/gi, '\\x3C');
        const style = take('.css');
        const page = take('.html').replace(/<script[^>]*><\/script>|<link rel="stylesheet"[^>]*>/g, '');
        const source = withPolicy(page, hashOf(script), hashOf(style)).replace(
          '</head>',
          () => `<style>${style}</style><script type="module">${script}</script></head>`,
        );
        this.emitFile({ type: 'asset', fileName, source });
      },
    },
  };
}

/** @stdlib probes for generators with `eval`, which the policy forbids. Every supported browser has them. */
export function withoutEval(): Plugin {
  return {
    name: 'without-eval',
    load: (id) =>
      id.endsWith('@stdlib/assert-has-generator-support/lib/main.js')
        ? 'module.exports = () => true;'
        : undefined,
  };
}
