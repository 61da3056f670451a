#include "rules/load.hpp"

#include "asp/program.hpp"
#include "chartlore/error.hpp"
#include "rules/manifest.hpp"
#include "support/embedded.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view weight_suffix = "_weight";

std::vector<fs::path> rule_files(const fs::path& folder) {
    if (!fs::is_directory(folder)) {
        throw InputError{{folder.string()},
                         "no such knowledge base",
                         fmt::format("name {}, or a folder that holds soft.lp and weights.lp",
                                     listed(embedded_folders("knowledge"), "or"))};
    }
    if (fs::exists(folder / "kb.json")) return {folder / "soft.lp", folder / "weights.lp"};
    // Draco's other programs search for charts and reject them. Counting preferences needs none of that.
    const std::vector<std::string> skipped{"constraints.lp", "generate.lp", "hard.lp", "optimize.lp"};
    std::vector<fs::path> files = files_in(folder, {".lp"});
    std::erase_if(files, [&](const fs::path& file) { return contains(skipped, file.filename().string()); });
    return files;
}

/// Takes the lines that are an #include out of `text`, and returns the files that they name.
std::vector<fs::path> take_includes(std::string& text, const fs::path& file, const fs::path& folder) {
    std::vector<fs::path> files;
    const std::string code = at_place({file.string()}, [&] { return asp::without_comments(text); });
    for (std::size_t number = 0; const std::string_view line : split(code, '\n')) {
        ++number;
        const std::vector<std::string_view> pieces = split(line, '"');
        if (pieces.size() != 3 || trimmed(pieces[0]) != "#include" || trimmed(pieces[2]) != ".") continue;
        const std::string_view directive = trimmed(line);
        text.replace(static_cast<std::size_t>(directive.data() - code.data()), directive.size(),
                     directive.size(), ' ');
        files.push_back(file.parent_path() / pieces[1]);
        if (!is_inside(files.back(), folder))
            throw InputError{{file.string(), number},
                             "this #include leads out of the knowledge base's folder",
                             "copy the file into it"};
    }
    return files;
}

/// Rules from elsewhere do not say what lead is a clear one, so their weights' root mean square stands for
/// it.
int typical_weight(const KnowledgeBase& kb) {
    constexpr double least = 10; // or whole numbers could not hold a change to them
    double squares = 0;
    for (const Rule& rule : kb.rules) squares += static_cast<double>(rule.weight) * rule.weight;
    return static_cast<int>(
        std::clamp(std::sqrt(squares / static_cast<double>(kb.rules.size())), least, 1e9));
}

/// Gathers the rules, weights and helpers of several files.
class Loader {
  public:
    void read(const fs::path& file, const std::string& text) {
        descriptions_.merge(asp::descriptions_in(text, "soft"));
        const asp::Program program = at_place({file.string()}, [&] { return asp::parse_program(text); });
        for (const asp::Statement& statement : program.statements)
            add(statement, {file.string(), statement.line});
    }

    KnowledgeBase finish(const Observer& observer) && {
        for (Rule& rule : kb_.rules) {
            const auto weight = weights_.extract(rule.name);
            if (!weight) {
                throw InputError{places_.at(rule.name), fmt::format("the rule {} has no weight", rule.name),
                                 fmt::format("add \"#const {}_weight = 10.\" to weights.lp", rule.name)};
            }
            rule.weight = weight.mapped();
            rule.description = descriptions_.contains(rule.name) ? descriptions_.at(rule.name) : rule.name;
        }
        for (const auto& [name, weight] : weights_)
            observer.notice(fmt::format("{}_weight is the weight of no rule", name));
        return std::move(kb_);
    }

  private:
    void add(const asp::Statement& statement, const Place& place) {
        kb_.entangled = kb_.entangled || statement.entangled;
        if (statement.is_constant && statement.name.ends_with(weight_suffix)) {
            add_weight(statement, place);
        } else if (statement.is_constant || statement.name.empty()) {
            kb_.helpers += statement.text + '\n';
        } else if (places_.emplace(statement.name, place).second) {
            kb_.rules.push_back({.name = statement.name, .asp = statement.text});
        } else {
            std::ranges::find(kb_.rules, statement.name, &Rule::name)->asp += '\n' + statement.text;
        }
    }

    void add_weight(const asp::Statement& statement, const Place& place) {
        if (!statement.value) {
            throw InputError{place, statement.name + " is no integer that clingo can hold",
                             "write a plain whole number"};
        }
        const std::string rule = statement.name.substr(0, statement.name.size() - weight_suffix.size());
        if (!weights_.emplace(rule, *statement.value).second)
            throw InputError{place, statement.name + " is set twice", "keep one"};
    }

    KnowledgeBase kb_;
    std::map<std::string, int> weights_;
    std::map<std::string, std::string> descriptions_;
    std::map<std::string, Place> places_; ///< Of each rule's first statement.
};

} // namespace

KnowledgeBase built_in_knowledge_base(const std::string& name) {
    const auto text_of = [&](const char* file) {
        return std::string{embedded_files().at(fmt::format("knowledge/{}/{}", name, file))};
    };
    Loader loader;
    for (const char* file : {"soft.lp", "weights.lp"}) loader.read(file, text_of(file));
    KnowledgeBase kb = std::move(loader).finish({});
    read_manifest(parse_json(text_of("kb.json")), kb);
    return kb;
}

bool names_a_built_in(const fs::path& folder_or_name) {
    return contains(embedded_folders("knowledge"), folder_or_name.string()) &&
           !fs::exists(folder_or_name / "soft.lp");
}

KnowledgeBase load_knowledge_base(const fs::path& folder, const Observer& observer) {
    if (names_a_built_in(folder)) return built_in_knowledge_base(folder.string());
    const fs::path manifest_file = folder / "kb.json";
    const Json manifest = fs::exists(manifest_file) ? read_json(manifest_file) : Json{};
    // A newer format is named as such before anything in it can fail for another reason.
    if (!manifest.is_null())
        at_place({manifest_file.string()}, [&] { JsonView{manifest}.check_format(kb_format); });

    Loader loader;
    std::set<fs::path> done;
    std::vector<fs::path> files = rule_files(folder);
    for (std::size_t f = 0; f < files.size(); ++f) {
        const fs::path file = files[f];
        std::string text = read_file(file);
        if (!done.insert(fs::canonical(file)).second) continue;
        append(files, take_includes(text, file, folder));
        loader.read(file, text);
    }
    KnowledgeBase kb = std::move(loader).finish(observer);
    if (!manifest.is_null()) {
        at_place({manifest_file.string()}, [&] { read_manifest(manifest, kb); });
        return kb;
    }
    if (kb.rules.empty()) {
        throw InputError{{folder.string()},
                         "no .lp file here has a preference(name,Id) rule",
                         "name the folder that holds soft.lp"};
    }
    kb.margin = typical_weight(kb);
    if (const auto undefined = asp::undefined_predicates(soft_text(kb)); !undefined.empty()) {
        observer.notice(fmt::format(
            "{}: nothing defines {}, so rules that need it never apply; copy the files that do into this folder",
            folder.string(), listed(undefined, "or")));
    }
    return kb;
}

} // namespace chartlore
