// Preloaded into llama-server, this takes the model's place. It wraps functions of llama.h, and nothing else.
//
// 1. For each request the server makes a chain of samplers, and perhaps a grammar. The hook notes both.
// 2. The server tells the chain each token of the prompt. The hook collects them.
// 3. Nothing is computed. In each step the hook reads a token from turnproof (see relay.py), and gives it the one high
//    logit. The server's own samplers, stop strings and limits then act on it.
// 4. The server's grammar is asked beforehand which replies it admits. It is kept away from the one that is said.
//
// The server has one slot, so all of this happens in one thread. It declares its own types, so it needs no header.

#include <arpa/inet.h>
#include <dlfcn.h>
#include <netinet/tcp.h>
#include <unistd.h>

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>
#include <vector>

#define REAL(name) ([] { static auto f = reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name)); return f; }())

struct llama_sampler;
struct llama_token_data { int32_t id; float logit, p; };
struct llama_token_data_array { llama_token_data *data; size_t size; int64_t selected; bool sorted; };
struct llama_sampler_chain_params { bool no_perf; };

extern "C" {
llama_sampler *llama_sampler_clone(const llama_sampler *);
const char *llama_sampler_name(const llama_sampler *);
void llama_sampler_free(llama_sampler *);
void llama_sampler_apply(llama_sampler *, llama_token_data_array *);
void llama_sampler_accept(llama_sampler *, int32_t);
}

namespace {

constexpr int32_t COMPUTE_ERROR = -3;
constexpr float CERTAIN = 1000;

struct Request {
    llama_sampler *chain = nullptr, *grammar = nullptr;
    std::string rules, options;
    bool is_lazy = false;            // the grammar binds only from its trigger on
    bool tracks_reasoning = false;   // then the server keeps a lazy grammar away from the reasoning
    std::vector<int32_t> prompt;
    FILE *relay = nullptr;           // open from the first step on
    int32_t token = -1;              // of this step
    bool has_reached_limit = false;  // the script is over, and the server's token limit has to end the reply
} request;

int setting(const char *name) { return atoi(getenv(name)); }

std::string quoted(const std::string &text) {
    std::string json = "\"";
    for (unsigned char character : text) {
        char escape[8];
        snprintf(escape, sizeof escape, character < ' ' || strchr("\"\\", character) ? "\\u%04x" : "%c", character);
        json += escape;
    }
    return json + "\"";
}

void note_option(const char *name, float value) {
    std::ostringstream field;
    field << quoted(name) << ":" << value << ",";
    request.options += field.str();
}

void tell(const std::string &line) { send(fileno(request.relay), line.data(), line.size(), MSG_NOSIGNAL); }

void send_prompt() {
    sockaddr_in address{AF_INET, htons(setting("TURNPROOF_RELAY_PORT")), {htonl(INADDR_LOOPBACK)}, {}};
    int connection = socket(AF_INET, SOCK_STREAM, 0), yes = 1;
    setsockopt(connection, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    connect(connection, reinterpret_cast<sockaddr *>(&address), sizeof address);  // a failure shows at the first read
    request.relay = fdopen(connection, "r");

    std::string line = "{\"one_at_a_time\":true," + request.options + "\"pads_to\":" + getenv("TURNPROOF_MOST_TOKENS") + ",";
    if (request.grammar) line += "\"constraint\":{\"kind\":\"grammar\",\"rules\":" + quoted(request.rules) + "},";
    line += "\"tokens\":[";
    for (int32_t token : request.prompt) line += std::to_string(token) + ",";
    line.back() = ']';
    tell(line + "}\n");
}

// The first number is how many of the tokens after it are reasoning.
bool grammar_admits(const std::vector<int32_t> &numbers) {
    size_t first = 1 + (request.is_lazy && request.tracks_reasoning ? numbers[0] : 0);
    llama_sampler *grammar = REAL(llama_sampler_clone)(request.grammar);
    bool admits = true;
    try {
        for (size_t index = first; admits && index < numbers.size(); index++) {
            llama_token_data candidate{numbers[index], 1, 0};
            llama_token_data_array candidates{&candidate, 1, -1, false};
            REAL(llama_sampler_apply)(grammar, &candidates);
            admits = !std::isinf(candidate.logit);
            if (admits) REAL(llama_sampler_accept)(grammar, candidate.id);
        }
    } catch (...) {  // the text that triggered a lazy grammar does not fit it
        admits = false;
    }
    REAL(llama_sampler_free)(grammar);
    return admits;
}

std::string read_line() {
    std::string line;
    for (int character; (character = fgetc(request.relay)) != EOF && character != '\n';) line += char(character);
    return line;
}

// Only the server can end a reply at its token limit. So a script that is cut off goes on with tokens of no text.
int32_t take_step() {
    if (request.prompt.empty()) return 0;  // a long prompt comes in several batches
    if (!request.relay) send_prompt();
    while (!request.has_reached_limit) {
        std::istringstream line(read_line());
        std::string word;
        std::vector<int32_t> numbers;
        line >> word;
        for (int32_t number; line >> number;) numbers.push_back(number);
        if (word == "try") {
            tell(grammar_admits(numbers) ? "yes\n" : "no\n");
            continue;
        }
        request.has_reached_limit = word == "length";
        if (!numbers.empty()) {
            request.token = numbers[0];
            return 0;
        }
        if (!request.has_reached_limit) return COMPUTE_ERROR;
    }
    request.token = setting("TURNPROOF_PADDING");
    return 0;
}

}  // namespace

extern "C" {

void llama_backend_init() {
    fputs("turnproof's hook is in place\n", stderr);
    REAL(llama_backend_init)();
}

llama_sampler *llama_sampler_chain_init(llama_sampler_chain_params params) {
    if (request.relay) fclose(request.relay);
    request = Request();
    return request.chain = REAL(llama_sampler_chain_init)(params);
}

llama_sampler *llama_sampler_init(void *interface, void *state) {
    llama_sampler *sampler = REAL(llama_sampler_init)(interface, state);
    request.tracks_reasoning |= strstr(REAL(llama_sampler_name)(sampler), "reasoning") != nullptr;
    return sampler;
}

llama_sampler *llama_sampler_init_grammar(const void *vocab, const char *rules, const char *root) {
    request.rules = rules;
    return request.grammar = REAL(llama_sampler_init_grammar)(vocab, rules, root);
}

llama_sampler *llama_sampler_init_grammar_lazy_patterns(const void *vocab, const char *rules, const char *root,
        const char **patterns, size_t pattern_count, const int32_t *tokens, size_t token_count) {
    request.rules = rules;
    request.is_lazy = true;
    return request.grammar = REAL(llama_sampler_init_grammar_lazy_patterns)(
        vocab, rules, root, patterns, pattern_count, tokens, token_count);
}

llama_sampler *llama_sampler_init_temp_ext(float temperature, float delta, float exponent) {
    note_option("temperature", temperature);
    return REAL(llama_sampler_init_temp_ext)(temperature, delta, exponent);
}

llama_sampler *llama_sampler_init_top_p(float top_p, size_t fewest) {
    note_option("top_p", top_p);
    return REAL(llama_sampler_init_top_p)(top_p, fewest);
}

void llama_sampler_apply(llama_sampler *sampler, llama_token_data_array *candidates) {
    if (sampler == request.grammar && request.relay) return;
    REAL(llama_sampler_apply)(sampler, candidates);
}

void llama_sampler_accept(llama_sampler *sampler, int32_t token) {
    if (sampler == request.grammar && request.relay) return;
    if (sampler == request.chain && !request.relay) request.prompt.push_back(token);
    REAL(llama_sampler_accept)(sampler, token);
}

// Earlier servers call the first, and later ones the second. Neither's arguments are needed.
int32_t llama_decode() { return take_step(); }
int32_t llama_process() { return take_step(); }

// The cache stays empty. The server would search all of its cells for each batch of a prompt.
bool llama_memory_seq_rm() { return true; }

float *llama_get_logits_ith(void *, int32_t) {
    static std::vector<float> logits(setting("TURNPROOF_VOCABULARY_SIZE"));
    memset(logits.data(), 0, logits.size() * sizeof(float));
    if (request.token >= 0) logits[request.token] = CERTAIN;
    return logits.data();
}

}  // extern "C"
