#include <corpus/read.hpp>
#include <learn/learn.hpp>

#include <iostream>

int main(int /*argc*/, char** argv) {
    const chartlore::Corpus corpus = chartlore::read_corpus({argv[1]});
    for (const chartlore::Rule& rule : chartlore::learn(chartlore::prepare(corpus), {}).kb.rules)
        std::cout << rule.weight << ' ' << rule.description << '\n';
}
