export const id = 196;
export const ids = [196];
export const modules = {

/***/ 196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   language: () => (/* binding */ language)
/* harmony export */ });
/* harmony import */ var _lezer_java__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9149);
/* harmony import */ var _node_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7932);


/**
 * The grammar stumbles over `List<List<A>>`, and over names that are also the words of a module's declaration. The
 * parser is shown the type without its arguments, and the name in capitals.
 */
function respelled(text) {
    return text
        .replace(/(?<=\b[A-Z]\w{0,80})<[\w ,.?&[\]<>]{1,300}>/g, (type) => type.split('<').length === type.split('>').length ? ' '.repeat(type.length) : type)
        .replace(/\b(?:to|with|opens?|module|requires|exports|uses|provides|transitive)\b/g, (word) => word.toUpperCase());
}
const ANNOTATIONS = ['Annotation', 'MarkerAnnotation'];
const CLASSES = ['ClassDeclaration', 'InterfaceDeclaration', 'EnumDeclaration', 'RecordDeclaration'];
const nameOf = (node) => node.child('Definition');
const methodOf = (call) => call.child('MethodName')?.text ?? '';
/** Without its package. */
const annotationName = ({ first }) => first?.text.split('.').at(-1) ?? '';
function isTest(method) {
    const modifiers = method.child('Modifiers')?.children ?? [];
    const annotations = modifiers.filter((modifier) => modifier.is(...ANNOTATIONS)).map(annotationName);
    // JUnit 3 goes by the name.
    if (annotations.length === 0)
        return /^public\s+void\s+test\w*\(\)/.test(method.text);
    return annotations.some((name) => /^((Parameterized|Repeated)?Test|Test(Factory|Template)|Property|Theory)$/.test(name));
}
function functionAt(node) {
    const [body, holder] = [node.child('Block', 'ConstructorBody'), node.parent?.parent];
    const owner = holder && nameOf(holder)?.text;
    return body && { node, name: nameOf(node)?.text, owner, parameters: node.child('FormalParameters'), body };
}
function markerAt(annotation) {
    const [name, values] = [annotationName(annotation), annotation.child('AnnotationArgumentList')?.text ?? ''];
    const marker = { node: annotation.first ?? annotation, quote: `@${name}` };
    if (/^(Disabled|Ignore)$/.test(name))
        return { kind: 'skip', ...marker, only: 'tests' };
    if (/^(En|Dis)abled(If|On|For|In)/.test(name))
        return { kind: 'skip', ...marker, conditional: true };
    if (name === 'Test' && /\benabled\s*=\s*false/.test(values))
        return { kind: 'skip', ...marker, quote: '@Test(enabled = false)' };
    // JaCoCo leaves out whatever has an annotation with this word in its name.
    if (name.includes('Generated'))
        return { kind: 'coverage', ...marker, only: 'source' };
    if (!/^Suppress(FB)?Warnings$|^SuppressLint$/.test(name))
        return undefined;
    return {
        kind: 'lint',
        ...marker,
        rules: values
            .replace(/justification[^]*/, '')
            .match(/(?<=")[\w.:-]+(?=")/g)
            ?.join(),
    };
}
function assumptionAt(call) {
    const [node, quote] = [call.child('MethodName'), methodOf(call)];
    if (!node || !(/^assum(e[A-Z]|ingThat)/.test(quote) || call.chain === 'Assumptions.abort()'))
        return undefined;
    const never = /^(assumeTrue\(false|assumeFalse\(true|abort)\b/.test(call.source.slice(node.from, call.to));
    return { kind: 'skip', node, quote, only: 'tests', conditional: !never };
}
function caseAt(label) {
    const test = label.ancestors.find((above) => above.type.startsWith('Switch') && above.first?.is('switch'))
        ?.first?.next;
    const then = label.parent?.is('SwitchRule') ? label.next?.first : (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .afterLabels */ ._T)(label);
    return test && { test, labels: label.children.slice(1), then };
}
function zeroOf(method) {
    const type = method.child('void', 'PrimitiveType')?.text;
    if (type === undefined)
        return ' null';
    return type === 'void' ? '' : type === 'boolean' ? ' false' : ` (${type}) 0`;
}
const language = {
    parse: (text) => _lezer_java__WEBPACK_IMPORTED_MODULE_0__/* .parser */ .K.parse(respelled(text)),
    types: {
        literals: [
            'StringLiteral',
            'TextBlock',
            'CharacterLiteral',
            'IntegerLiteral',
            'FloatingPointLiteral',
            'BooleanLiteral',
            'null',
        ],
        variables: ['Identifier', 'this'],
        calls: ['MethodInvocation'],
        blocks: ['Block', 'ConstructorBody'],
        conditionals: ['IfStatement', 'TernaryExpression', 'CatchClause', 'SwitchBlock'],
        returns: ['ReturnStatement'],
        binary: ['BinaryExpression'],
    },
    functions: (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .each */ .__)(['MethodDeclaration', 'ConstructorDeclaration'], functionAt),
    definitions: {
        ...(0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .each */ .__)([...CLASSES, 'MethodDeclaration'], nameOf),
        VariableDeclarator: (node) => node.parent?.is('FieldDeclaration') && nameOf(node),
    },
    imports: {
        ImportDeclaration: (node) => ({
            node,
            modules: [node.child('ScopedIdentifier')?.text.replaceAll('.', '/') ?? ''],
        }),
    },
    branches: {
        IfStatement: ({ children: [, condition, then] }) => condition?.first && { test: condition.first, then },
        TernaryExpression: ({ children: [test, , then] }) => test && { test, then },
        SwitchLabel: caseAt,
    },
    inert: {
        ...(0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .each */ .__)(['PackageDeclaration', 'ModuleDeclaration', 'AnnotationTypeDeclaration', ...ANNOTATIONS], () => true),
        ...(0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .each */ .__)(['InterfaceDeclaration', 'MethodDeclaration'], (node) => node.find({ Block: () => true }).length === 0),
    },
    logging: /^(this\.)?(log|logger)\.(trace|debug|info|warn|warning|error|fine|severe|log)\(\)$/i,
    tests: {
        MethodDeclaration: (node) => isTest(node) && { node, name: nameOf(node)?.text ?? '', group: false },
        ClassDeclaration: (node) => node.find({ MethodDeclaration: isTest }).length > 0 && {
            node,
            name: nameOf(node)?.text ?? '',
            group: true,
        },
    },
    assertions: {
        MethodInvocation: (node) => /^(assert\w*|verify\w*|fail|andExpect)$/.test(methodOf(node)) && {
            from: node.child('MethodName')?.from ?? node.from,
            to: (0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .wholeChain */ .pS)(node, ['MethodInvocation']).to,
        },
        AssertStatement: (node) => node,
    },
    tautology: /^(assertTruetrue|assertFalsefalse|asserttrue|assertEquals(\d+)\2|assertThattrue\.isTrue)$/,
    vague: /^assertNotNull|\.isNotNull$/,
    testDetection: /^(Class\.forName\("org\.(junit|testng)|[\w.()]+\.(startsWith|contains)\("org\.junit|System\.getProperty\("surefire)/,
    markers: { ...(0,_node_js__WEBPACK_IMPORTED_MODULE_1__/* .each */ .__)(ANNOTATIONS, markerAt), MethodInvocation: assumptionAt },
    commentMarkers: [{ kind: 'lint', pattern: /(?<=^\W{0,80})(?:NOSONAR|NOPMD|CHECKSTYLE[:.]OFF|nosemgrep)/g }],
    mutation: () => ({
        leave: ({ node }) => (node.is('MethodDeclaration') ? `if (true) return${zeroOf(node)}; ` : undefined),
        negate: (condition) => `!(${condition})`,
        damage: {
            // Leaving out an assignment could leave a variable with no value, which does not compile.
            ExpressionStatement: (node) => node.first?.is('MethodInvocation', 'UpdateExpression') && node.parent?.is('Block', 'ConstructorBody')
                ? { kind: 'statement', node, replacement: `if (false) ${node.text}` }
                : undefined,
        },
    }),
};


/***/ })

};
