#include "corpus/read.hpp"

#include "chart/nested.hpp"
#include "chartlore/error.hpp"
#include "corpus/formats.hpp"
#include "formats/reader/chart_reader.hpp"
#include "support/files.hpp"
#include "support/json.hpp"
#include "support/option.hpp"
#include "support/sequence.hpp"
#include "support/text.hpp"

#include <fmt/format.h>

#include <set>

namespace chartlore {
namespace {

namespace fs = std::filesystem;

constexpr const char* pair_shape = R"(write each pair as {"positive": CHART, "negative": CHART})";
constexpr double max_weight = 1e12;

std::string or_examples() { return fmt::format("or learn from single charts with {}", option("examples")); }

Place place_of(const fs::path& file, std::size_t index, std::size_t line) {
    return {.file = file.string(), .line = line, .part = fmt::format("pair {}", index + 1)};
}

Chart with_task(Chart chart, Term task) {
    static const Term key = key_of(root_term(), "task");
    const std::optional<Term> own = value_of(chart.entities.front(), key);
    if (own && own->label() != task.label()) {
        throw InputError{
            fmt::format("its task is {}, but the pair's is {}", excerpt(own->label()), excerpt(task.label())),
            "make them agree, or remove one"};
    }
    if (own) return chart;
    chart.entities.front().attributes.push_back({key, task});
    return canonical(std::move(chart));
}

double weight_of(const JsonView& pair) {
    if (!pair.has("weight")) return 1;
    const double weight = pair["weight"].number();
    if (weight < 0) pair["weight"].fail("the weight is negative", "swap the charts instead");
    if (weight > max_weight)
        pair["weight"].fail(fmt::format("the weight is above {}", max_weight), "scale the weights down");
    return weight;
}

class CorpusReader {
  public:
    /// With `written`, it keeps every pair, labelled or not, and puts its JSON there.
    CorpusReader(const Observer& observer, AllowedFiles allowed, const Formats& formats, bool draws,
                 std::vector<Json>* written = nullptr)
        : observer_{&observer}, written_{written},
          charts_{{[this](const std::string& text) { note_once(text); }},
                  {.allowed = std::move(allowed), .draws = draws},
                  formats} {}

    void read_path(const fs::path& path) {
        if (!fs::is_directory(path)) {
            read_pairs_file(path);
            return;
        }
        const std::vector<fs::path> files = files_in(path, {".json", ".jsonl", ".ndjson", ".csv"});
        if (files.empty())
            throw InputError{{path.string()},
                             "the folder has no .json, .jsonl or .csv file",
                             "check the path, " + or_examples()};
        // A file that is no corpus may be a chart, or a chart's data, that a later file names.
        std::vector<std::pair<fs::path, InputError>> failures;
        for (const fs::path& file : files) {
            try {
                charts_.context().allowed.read_discreetly(file,
                                                          [&] { read_pairs_file(file); }); // it may be a link
            } catch (const InputError& error) {
                if (pairs_begun_ > 0) throw;
                failures.emplace_back(file, error);
            }
        }
        for (const auto& [file, error] : failures) {
            if (!charts_.has_read(file) && extension_of(file) != ".csv") throw InputError{error};
        }
    }

    void read_in_memory(const Json& pairs) {
        for (std::size_t index = 0; const JsonView& pair : JsonView{pairs}.items()) {
            at_place(place_of("", index, 0), [&] { read_pair(pair.json(), "pairs", index, 0); });
            ++index;
        }
    }

    Corpus finish(const fs::path& path) && {
        Corpus corpus = std::move(builder_).finish();
        corpus.respelt = charts_.context().respelt;
        if (!foreign_.empty()) {
            const std::string cause = fmt::format("{} {} and is no chart of a known grammar",
                                                  foreign_.front().string(), lies_outside);
            const std::string remedy =
                fmt::format("give {} to learn from it", allow_option(foreign_.front()));
            if (corpus.pairs.empty()) throw InputError{{path.string()}, cause, remedy};
            observer_->notice(
                fmt::format("left out {}, because {}; {}", counted(foreign_.size(), "pair"), cause, remedy));
        }
        if (corpus.pairs.empty()) {
            throw InputError{{path.string()},
                             unlabelled_ > 0 ? "no pair has a label" : "the corpus has no pairs",
                             unlabelled_ > 0 ? "judge some with `chartlore label`" : pair_shape};
        }
        if (unlabelled_ > 0)
            observer_->notice(fmt::format("left out {} without a label", counted(unlabelled_, "pair")));
        if (corpus.respelt > 0)
            observer_->notice(
                fmt::format("read the key \"unqiue\" as \"unique\" in {}", counted(corpus.respelt, "chart")));
        return corpus;
    }

  private:
    void read_pairs_file(const fs::path& file) {
        pairs_begun_ = 0;
        const std::string text = read_file(file);
        if (!files_.insert(fs::canonical(file)).second) return;
        origin_ = charts_.context().allowed.name_of(file);
        const std::string extension = extension_of(file);
        if (is_json_lines(file)) {
            read_lines(text, file);
        } else if (extension == ".csv" || extension == ".tsv") {
            read_table(text, file);
        } else {
            read_list(text, file);
        }
    }

    void read_table(std::string_view text, const fs::path& file) {
        const auto pairs = at_place({file.string()}, [&] { return csv_pairs(text, *observer_); });
        if (!pairs)
            throw InputError{{file.string()}, "it has no pairs", "give it the columns positive and negative"};
        for (std::size_t index = 0; const auto& numbered : *pairs) {
            at_place(place_of(file, index, numbered.second),
                     [&] { read_pair(numbered.first, file, index, numbered.second); });
            ++index;
        }
    }

    void read_lines(std::string_view text, const fs::path& file) {
        const std::vector<std::string_view> lines = split(text, '\n');
        std::size_t index = 0;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            if (trimmed(lines[i]).empty()) continue;
            const Place place = place_of(file, index, i + 1);
            Json pair;
            try {
                pair = parse_json(lines[i]);
            } catch (const InputError& error) {
                throw error.moved_to({place.file, place.line, error.place().column, place.part});
            }
            at_place(place, [&] { read_pair(pair, file, index++, i + 1); });
        }
    }

    void read_list(std::string_view text, const fs::path& file) {
        std::size_t index = 0;
        bool in_pair = false;
        const auto take = [&](const Json& pair) {
            in_pair = true;
            read_pair(pair, file, index, 0);
            in_pair = false;
            ++index;
        };
        try {
            const Json rest = parse_json(text, {take});
            if (is_draco1_corpus(rest)) {
                std::ranges::for_each(draco1_pairs(rest), take);
            } else if (!rest.is_array()) {
                take(rest);
            }
        } catch (const InputError& error) {
            const Place place = place_of(file, index, 0);
            if (in_pair) throw error.within(place);
            throw error.moved_to({place.file, error.place().line, error.place().column, place.part});
        }
    }

    void read_pair(const Json& json, const fs::path& file, std::size_t index, std::size_t line) {
        if (!json.is_object())
            throw InputError{fmt::format("a JSON {} is not a pair", json.type_name()), pair_shape};
        if (json.contains("positive") || json.contains("negative") || json.contains("charts")) ++pairs_begun_;
        check_labels_format(json);
        if (is_unlabelled(json) && written_ == nullptr) {
            ++unlabelled_;
            return;
        }
        note_misspelt_keys(json, file);
        at_place({.part = "stats"}, [&] { charts_.use_statistics(member(json, "stats")); });
        Json described = is_unlabelled(json) ? ranked(json, true) : Json{};
        if (json.contains("fields")) described = with_described_data(described.is_null() ? json : described);
        const JsonView pair{described.is_null() ? json : described};
        const fs::path folder = file.parent_path() / (pair.has("folder") ? pair["folder"].text() : "");
        const auto side = [&](const std::string& name) {
            if (!pair.has(name))
                throw InputError{fmt::format("\"{}\" is missing", name),
                                 pairs_begun_ > 0 ? pair_shape
                                                  : fmt::format("{}, {}", pair_shape, or_examples())};
            const std::string task = pair.has("task") ? pair["task"].text() : "";
            return at_place({.part = name + " chart"}, [&] {
                Document document = charts_.read_document(pair[name].json(), folder);
                Chart& chart = document.reading.chart;
                if (!task.empty()) chart = with_task(std::move(chart), Term::text(task));
                if (!pair[name].json().is_string()) document.drawing.origin = origin_;
                return document;
            });
        };
        std::array<Document, 2> sides{side("positive"), side("negative")};
        // All of such a file would become attributes, and so could turn up in the rules themselves.
        for (const Document& document : sides) {
            if (!document.format().takes_any_json() || !document.drawing.outside_file) continue;
            foreign_.push_back(*document.drawing.outside_file);
            return;
        }
        const auto add = [&](Document& document) {
            Chart& chart = document.reading.chart;
            return written_ == nullptr ? builder_.add_chart(std::move(chart), std::move(document.drawing))
                                       : builder_.add_copy(std::move(chart), std::move(document.drawing));
        };
        if (written_ != nullptr) written_->push_back(json);
        const std::string stem = file.stem().string();
        const auto name_at = [&](const char* key, const std::string& fallback) {
            return pair.has(key) && json[key].is_primitive() ? scalar_term(json[key]).label() : fallback;
        };
        const std::string table = name_at("table", std::max(table_of(sides[0]), table_of(sides[1])));
        builder_.add_pair({.better = add(sides[0]),
                           .worse = add(sides[1]),
                           .weight = weight_of(pair),
                           .source = name_at("source", stem),
                           .id = fmt::format("{}#{}", stem, index),
                           .place = place_of(file, index, line),
                           .seed = name_at("seed", ""),
                           .table = table,
                           .author = name_at("author", "")});
        observer_->progress("Reading pairs", ++pairs_read_, 0);
    }

    /// Other tools add keys of their own, so only a near miss of one of ours is worth a word.
    void note_misspelt_keys(const Json& pair, const fs::path& file) {
        static const std::vector<std::string> keys{"positive", "negative", "task",  "source", "weight",
                                                   "seed",     "stats",    "table", "author"};
        for (const auto& item : pair.items()) {
            if (contains(keys, item.key()) || !other_keys_.insert(item.key()).second) continue;
            if (const auto meant = likely_meant(item.key(), keys)) {
                observer_->notice(fmt::format("{}: the key {} is not read; did you mean \"{}\"?",
                                              file.string(), excerpt(item.key()), *meant));
            }
        }
    }

    /// A corpus's charts are much alike, and so are the notices about them.
    void note_once(const std::string& text) {
        constexpr std::size_t most = 20;
        if (!notices_.insert(text).second || notices_.size() > most + 1) return;
        observer_->notice(notices_.size() <= most ? text : "further notices about charts are left out");
    }

    const Observer* observer_;
    std::vector<Json>* written_;
    CorpusBuilder builder_;
    ChartReader charts_;
    std::set<fs::path> files_;
    std::set<std::string> other_keys_;
    std::set<std::string> notices_;
    std::vector<fs::path> foreign_; ///< For each pair that is left out for it, a file that is not allowed.
    std::string origin_;            ///< What a page calls the current file.
    std::size_t pairs_begun_ = 0;   ///< In the current file.
    std::size_t pairs_read_ = 0;
    std::size_t unlabelled_ = 0;
};

} // namespace

Corpus read_corpus(const Paths& paths, const Observer& observer, const Paths& allowed, const Formats& formats,
                   bool draws) {
    CorpusReader reader{observer, AllowedFiles{paths, allowed}, formats, draws};
    for (const fs::path& path : paths) reader.read_path(path);
    return std::move(reader).finish(paths.empty() ? "" : paths.front());
}

Corpus corpus_of(const Json& pairs, const Observer& observer, const Paths& allowed, const Formats& formats,
                 bool draws) {
    CorpusReader reader{observer, AllowedFiles{{"."}, allowed}, formats, draws};
    reader.read_in_memory(pairs);
    return std::move(reader).finish("");
}

OpenCorpus read_open_corpus(const fs::path& path, const Observer& observer, const Paths& allowed,
                            const Formats& formats) {
    OpenCorpus open;
    CorpusReader reader{observer, AllowedFiles{{path}, allowed}, formats, false, &open.written};
    reader.read_path(path);
    open.corpus = std::move(reader).finish(path);
    return open;
}

} // namespace chartlore
